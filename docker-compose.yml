# A whole installation to try on one machine, with software tokens: see docs/compose.md.
#
#   docker compose up --build --detach --wait
#   docker compose run --rm setup
#
# No secret is written here. "prepare" draws each at random, into a volume that only its users mount.
name: chancery

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  tmpfs: [/tmp]

x-chancery: &chancery
  <<: *confined
  image: chancery-trial:0.1.0
  pull_policy: never

x-client: &client
  CHANCERY_SERVER: https://service:8303
  CHANCERY_CA_FILE: /certificates/service.pem

services:
  prepare:
    <<: *chancery
    build: {context: ., target: trial}
    entrypoint: [/opt/trial/prepare]
    network_mode: none
    volumes:
      - owner-secret:/secrets/owner
      - database-secret:/secrets/database
      - tls-secret:/secrets/tls
      - bootstrap-secret:/secrets/bootstrap
      - directory-secret:/secrets/directory
      - certificates:/certificates
      - data:/var/lib/chancery/data

  database:
    <<: *confined
    image: postgres:18
    user: "999:999"
    group_add: ["10001"]
    # Error texts and failed statements can quote personal data.
    command: [postgres, -c, log_min_messages=fatal, -c, log_min_error_statement=panic]
    environment:
      POSTGRES_DB: chancery
      POSTGRES_USER: chancery_owner
      POSTGRES_PASSWORD_FILE: /secrets/owner/password
    tmpfs: [/tmp, "/var/run/postgresql:mode=1777"]
    shm_size: 256m
    volumes:
      - database:/var/lib/postgresql
      - owner-secret:/secrets/owner:ro
      - database-secret:/secrets/database:ro
      - ./docker/service-role.sql:/docker-entrypoint-initdb.d/service-role.sql:ro
    networks: [database]
    # By TCP, as the server that runs the first scripts listens only on its socket.
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, chancery_owner, --dbname, chancery]
      interval: 5s
      start_period: 2m
    depends_on:
      prepare: {condition: service_completed_successfully}
    restart: unless-stopped

  migrate:
    <<: *chancery
    command: [migrate, --service-role, chancery_service]
    environment:
      CHANCERY_DATABASE_URL: jdbc:postgresql://database:5432/chancery
      CHANCERY_DATABASE_USER: chancery_owner
      CHANCERY_DATABASE_PASSWORD_FILE: /secrets/owner/password
    volumes:
      - owner-secret:/secrets/owner:ro
    networks: [database]
    depends_on:
      database: {condition: service_healthy}

  service:
    <<: *chancery
    command: [serve]
    environment:
      CHANCERY_ADDRESS: 0.0.0.0
      CHANCERY_DATA: /var/lib/chancery/data
      CHANCERY_HIGH_WATER: /var/lib/chancery/high-water
      CHANCERY_BOOTSTRAP_SECRET_FILE: /secrets/bootstrap/secret
      CHANCERY_TLS_CERTIFICATE: /certificates/service.pem
      CHANCERY_TLS_KEY: /secrets/tls/service.key
      CHANCERY_DATABASE_URL: jdbc:postgresql://database:5432/chancery
      CHANCERY_DATABASE_USER: chancery_service
      CHANCERY_DATABASE_PASSWORD_FILE: /secrets/database/password
    # A large batch passes through encrypted scratch files, which belong on a disk.
    tmpfs: []
    volumes:
      - scratch:/tmp
      - data:/var/lib/chancery/data
      - high-water:/var/lib/chancery/high-water
      - database-secret:/secrets/database:ro
      - tls-secret:/secrets/tls:ro
      - bootstrap-secret:/secrets/bootstrap:ro
      - certificates:/certificates:ro
    ports: ["127.0.0.1:${CHANCERY_PORT:-8303}:8303"]
    networks: [default, database]
    healthcheck:
      test: [CMD, curl, --fail, --silent, --show-error, --cacert, /certificates/service.pem,
             "https://127.0.0.1:8303/health/ready"]
      interval: 5s
      start_period: 3m
    depends_on:
      migrate: {condition: service_completed_successfully}
    stop_grace_period: 60s
    restart: unless-stopped

  directory:
    <<: *confined
    image: chancery-directory:0.1.0
    pull_policy: never
    build: {context: ., target: directory}
    volumes:
      - directory:/var/lib/directory
      - directory-secret:/secrets/directory:ro
      - certificates:/certificates:ro
    ports: ["127.0.0.1:1389:1389"]
    healthcheck:
      test: [CMD, ldapsearch, -x, -H, "ldap://127.0.0.1:1389", -s, base, -b, "dc=download,dc=pkd,dc=icao,dc=int"]
      interval: 5s
      start_period: 1m
    depends_on:
      prepare: {condition: service_completed_successfully}
    restart: unless-stopped

  agent:
    <<: *chancery
    entrypoint: [/opt/trial/agent]
    command: [--encoder, virtual, --journal, /var/lib/chancery/journal]
    environment: *client
    volumes:
      - journal:/var/lib/chancery/journal
      - agent-secret:/secrets/agent:ro
      - certificates:/certificates:ro
    depends_on:
      service: {condition: service_healthy}
    stop_grace_period: 60s
    restart: unless-stopped

  # The last two run only when they are named: docker compose run --rm setup, or desk COMMAND.
  setup:
    <<: *chancery
    profiles: [by-hand]
    entrypoint: [/opt/trial/setup]
    environment: *client
    working_dir: /var/lib/chancery/desk
    volumes:
      - desk:/var/lib/chancery/desk
      - agent-secret:/secrets/agent
      - bootstrap-secret:/secrets/bootstrap:ro
      - directory-secret:/secrets/directory:ro
      - certificates:/certificates:ro

  desk:
    <<: *chancery
    profiles: [by-hand]
    environment: *client
    working_dir: /var/lib/chancery/desk
    volumes:
      - desk:/var/lib/chancery/desk
      - agent-secret:/secrets/agent
      - bootstrap-secret:/secrets/bootstrap:ro
      - certificates:/certificates:ro

networks:
  database:
    internal: true

volumes:
  agent-secret:
  bootstrap-secret:
  certificates:
  data:
  database:
  database-secret:
  desk:
  directory:
  directory-secret:
  high-water:
  journal:
  owner-secret:
  scratch:
  tls-secret:
