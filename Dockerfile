# The last stage, "service", is the image for production. "trial" and "directory" are for docker-compose.yml.
# See docs/compose.md and docs/kubernetes.md.

FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    ./chancery dist --out /dist \
    && mkdir /opt/chancery \
    && tar -xzf /dist/chancery-*.tar.gz -C /opt/chancery --strip-components 1

FROM mambaorg/micromamba:2.3.2 AS micromamba

# The post-quantum test token, built as a checkout builds it, on the system that will load it.
FROM eclipse-temurin:25-jdk-noble AS kryoptic
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends build-essential ca-certificates \
    && rm -rf /var/lib/apt/lists/*
COPY --from=micromamba /bin/micromamba /usr/local/bin/micromamba
COPY scripts/conda.sh /src/scripts/conda.sh
COPY hsm-config/modules.sh /src/hsm-config/modules.sh
RUN CHANCERY_TOOLS=/tools bash -c 'source /src/hsm-config/modules.sh && kryoptic_module' \
    && mkdir /opt/tokens \
    && mv /tools/kryoptic-*[0-9] /opt/tokens

# Chancery with both test tokens. A new volume takes the owner of the folder that it is mounted on.
FROM eclipse-temurin:25-jdk-noble AS trial
# Debian's and Ubuntu's archives drop a version once it is replaced, so none is named.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl libsofthsm2 openssl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /tmp --no-create-home chancery \
    && install --directory --owner 10001 --group 10001 \
        /var/lib/chancery/data /var/lib/chancery/high-water /var/lib/chancery/journal /var/lib/chancery/desk \
        /secrets/owner /secrets/database /secrets/tls /secrets/bootstrap /secrets/directory /secrets/agent /certificates
COPY --from=kryoptic /opt/tokens /opt/tokens
COPY --from=build /opt/chancery /opt/chancery
COPY docker /opt/trial
ENV PATH=/opt/chancery/bin:$PATH CHANCERY_TOOLS=/opt/tokens
USER 10001:10001
WORKDIR /tmp
ENTRYPOINT ["/opt/chancery/bin/chancery"]
CMD ["--help"]

# OpenLDAP with the PKD's schema.
FROM debian:12-slim AS directory
# hadolint ignore=DL3008
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends ldap-utils slapd \
    && rm -rf /var/lib/apt/lists/* /etc/ldap/slapd.d/* /var/lib/ldap/* \
    && useradd --uid 10001 --home-dir /tmp --no-create-home chancery \
    && install --directory --owner 10001 --group 10001 /var/lib/directory
COPY ldap/pkd.ldif /opt/trial/pkd.ldif
COPY docker/directory /opt/trial/directory
USER 10001:10001
ENTRYPOINT ["/opt/trial/directory"]

# No token and no compiler: the vendor's PKCS#11 module is mounted in.
FROM eclipse-temurin:25-jre-noble AS service
RUN useradd --uid 10001 --home-dir /tmp --no-create-home chancery \
    && install --directory --owner 10001 --group 10001 /var/lib/chancery/data /var/lib/chancery/high-water
COPY --from=build /opt/chancery /opt/chancery
ENV PATH=/opt/chancery/bin:$PATH CHANCERY_DATA=/var/lib/chancery/data CHANCERY_HIGH_WATER=/var/lib/chancery/high-water
USER 10001:10001
WORKDIR /tmp
EXPOSE 8303
ENTRYPOINT ["/opt/chancery/bin/chancery"]
CMD ["serve"]
