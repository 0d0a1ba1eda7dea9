# A national PKD behind a proxy that ends TLS. The names and addresses are made up.
roles: [pkd]

database:
  host: postgres.databases.svc

tls:
  endedBy: proxy

hsm:
  client: {reference: "vendor-client:7.1", path: /opt/vendor}
vaults:
  - name: online
    module: /opt/hsm/lib/libvendor.so
    token: PKD
    pin: {name: hsm-pins, key: pkd}

state:
  existingClaim: pkd-state
pkd:
  watchClaim: pkd-inbox

oidc:
  issuer: https://login.authority.example
  clientId: chancery
  clientSecret: {name: oidc, key: secret}
  address: https://pkd.authority.example
  roles: auditor=audit;operator=pkd-desk

networkPolicy:
  clients:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: gateway}
  database:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: databases}
  hsm:
    - to: [{ipBlock: {cidr: 192.0.2.20/31}}]
      ports: [{port: 1792}]
  publication:
    - to: [{ipBlock: {cidr: 203.0.113.30/32}}]
      ports: [{port: 636}]
  identityProvider:
    - to: [{ipBlock: {cidr: 203.0.113.40/32}}]
      ports: [{port: 443}]
