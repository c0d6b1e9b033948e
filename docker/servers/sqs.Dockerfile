# The build context holds ElasticMQ's stand-alone jar.
ARG BASE
FROM ${BASE}
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends default-jre-headless \
    && rm -rf /var/lib/apt/lists/*
ARG ARCHIVE=elasticmq-server*.jar
COPY ${ARCHIVE} /opt/elasticmq/elasticmq-server.jar
