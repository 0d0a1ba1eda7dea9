# One release is one installation. See docs/kubernetes.md, and examples/ for a release of each role.
# Secrets are only ever named here: each is {name: SECRET, key: KEY} in the release's namespace.

# What this installation plays: any of csca, signer and pkd. Give "chancery init" the same.
roles: [csca, signer, pkd]

replicas: 2

# Built from the Dockerfile's last stage. A digest wins over the tag, which is the chart's version by default.
image:
  repository: chancery
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

database:
  host: postgresql
  port: 5432
  name: chancery
  # verify-full, or by-proxy where a mesh or a sidecar encrypts the connection.
  encryption: verify-full
  # The CA of the server's certificate. Without it, Java's own CAs are trusted.
  ca: {}
  # The replicas' role. It must exist, and own nothing.
  service:
    user: chancery_service
    password: {name: chancery-database, key: password}
  # The database's owner. Only the migration job gets this password.
  owner:
    user: chancery_owner
    password: {name: chancery-database-owner, key: password}

# What "chancery init" must present: 32 random characters or more. Delete the Secret once the installation is set up.
bootstrapSecret: {name: chancery-bootstrap, key: secret}

tls:
  # service: each replica ends TLS with the kubernetes.io/tls Secret named here.
  # proxy: plain HTTP, for a proxy or a mesh that ends TLS.
  endedBy: service
  secretName: chancery-tls
  # Refuses clients without X25519MLKEM768. The kubelet's probes have it from Kubernetes 1.33 on.
  requireHybrid: false
  clientCertificates: false

# The vendor's PKCS#11 client.
hsm:
  # An image that holds it, and "cp". The folder at its path is copied to /opt/hsm before each replica starts.
  #   {reference: vendor-client:7.1, path: /opt/vendor}
  client: {}
  # Further volumes, such as the client's configuration and credentials, or the client itself. Read-only unless stated.
  #   - {name: credentials, mountPath: /etc/vendor, source: {secret: {secretName: hsm-client}}}
  volumes: []

# Each becomes a file NAME.vault, as in docs/vaults.md.
vaults:
  - name: online
    module: /opt/hsm/lib/libpkcs11.so
    token: chancery
    # Instead of a pin: "activation: pin", and an officer enters it.
    pin: {name: chancery-hsm, key: pin}
    # Optional: "sessions: 8" and "env: {VENDOR_CONFIG: /etc/vendor/client.cfg}".
# Vaults that need not open at start, while a dead HSM is replaced.
withoutVaults: []

# The high-water mark, and the record of refused PINs. Keep it out of the database's backups and snapshots.
state:
  # One ReadWriteMany claim for all replicas, which is best. Without it each replica gets a claim of its own.
  existingClaim: ""
  storageClass: ""
  size: 1Gi

# Room for the encrypted scratch files of large batches.
scratchSize: 10Gi

pkd:
  # A ReadWriteMany claim whose files the PKD imports.
  watchClaim: ""

# Sign-in through an identity provider, as in docs/oidc.md.
#   {issuer: URL, clientId: ID, clientSecret: {name: SECRET, key: KEY}, address: URL, roles: "auditor=audit"}
oidc: {}

port: 8303
service:
  type: ClusterIP
  annotations: {}

# Nothing gets in or out but what is listed here, and DNS. Peers and rules are those of a NetworkPolicy.
networkPolicy:
  enabled: true
  # Who may call the service: agents, the issuing authority, officers, Prometheus.
  clients: []
  database:
    - podSelector:
        matchLabels:
          app.kubernetes.io/name: postgresql
  dns:
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: kube-system
  # Rules, each with "to" and "ports".
  hsm: []
  # Signers only.
  webhooks: []
  # The PKD only: LDAP directories, and other states' CRLs.
  publication: []
  identityProvider: []

disruptionBudget:
  enabled: true
  maxUnavailable: 1

# Five seconds for the endpoints to catch up, and up to 50 to finish requests and chunks.
terminationGracePeriodSeconds: 60
# How long a replica may take to start.
startupSeconds: 300
migrationSeconds: 1800

# For the Prometheus Operator.
monitoring:
  labels: {}
  serviceMonitor:
    enabled: false
    interval: 30s
    # An API token with the role monitor.
    token: {}
    # The CA of the service's certificate, and a name in that certificate.
    ca: {}
    serverName: ""
  prometheusRule:
    enabled: false

logFormat: json
javaOptions: -XX:MaxRAMPercentage=70 -XX:+ExitOnOutOfMemoryError
# Other settings of docs/configuration.md, or the vendor's. A secret must come by valueFrom.
extraEnv: []

resources:
  requests: {cpu: "1", memory: 2Gi}
  limits: {memory: 2Gi}
user: 10001
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
