# Ackcheck itself. The build context is the folder of the archive.
ARG BASE
FROM ${BASE}
ARG PACKAGES=""
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends default-jre-headless tini util-linux ${PACKAGES} \
    && rm -rf /var/lib/apt/lists/*
ARG ARCHIVE=ackcheck-*.tar.gz
ADD ${ARCHIVE} /opt/
RUN ln -s /opt/ackcheck-*/bin/ackcheck /usr/local/bin/ackcheck
ARG BROKERS=""
RUN [ -z "${BROKERS}" ] || ackcheck brokers install ${BROKERS}
WORKDIR /work
# A killed target leaves orphans, which a JVM would not reap.
ENTRYPOINT ["tini", "--", "ackcheck"]
