# An online CSCA, whose root key opens only when an officer enters its PIN. The names and addresses are made up.
roles: [csca]
replicas: 1

database:
  host: postgres.csca.example
  ca: {name: database-ca, key: ca.crt}

tls:
  secretName: csca-tls

hsm:
  volumes:
    - name: client
      mountPath: /opt/vendor
      source:
        persistentVolumeClaim: {claimName: vendor-client}
vaults:
  - name: online
    module: /opt/vendor/lib/libvendor.so
    token: ONLINE
    pin: {name: hsm-pins, key: online}
  - name: root
    module: /opt/vendor/lib/libvendor.so
    token: CSCA
    activation: pin

# No clients: officers come by kubectl port-forward.
networkPolicy:
  database:
    - ipBlock: {cidr: 192.0.2.10/32}
  hsm:
    - to: [{ipBlock: {cidr: 192.0.2.20/31}}]
      ports: [{port: 1792}]
