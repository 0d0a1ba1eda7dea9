# A print facility's signer: three replicas on one network HSM. The names and addresses are made up.
roles: [signer]
replicas: 3

database:
  host: postgres.print.example
  ca: {name: database-ca, key: ca.crt}

tls:
  secretName: signer-tls
  clientCertificates: true

hsm:
  client: {reference: "vendor-client:7.1", path: /opt/vendor}
  volumes:
    - name: credentials
      mountPath: /etc/vendor
      source:
        secret: {secretName: hsm-client}
vaults:
  - name: online
    module: /opt/hsm/lib/libvendor.so
    token: SIGNER
    pin: {name: hsm-pins, key: signer}
    sessions: 16
    env: {VENDOR_CONFIG: /etc/vendor/client.cfg}

networkPolicy:
  clients:
    - ipBlock: {cidr: 198.51.100.0/24}
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: monitoring}
  database:
    - ipBlock: {cidr: 192.0.2.10/32}
  hsm:
    - to: [{ipBlock: {cidr: 192.0.2.20/31}}]
      ports: [{port: 1792}]
  webhooks:
    - to: [{ipBlock: {cidr: 198.51.100.7/32}}]
      ports: [{port: 443}]

monitoring:
  serviceMonitor:
    enabled: true
    token: {name: monitor-token, key: token}
    ca: {name: signer-tls, key: ca.crt}
