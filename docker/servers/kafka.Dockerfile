# The build context holds Kafka's binary release.
ARG BASE
FROM ${BASE}
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends bash default-jre-headless \
    && rm -rf /var/lib/apt/lists/*
ARG ARCHIVE=kafka_*.tgz
ADD ${ARCHIVE} /opt/
RUN ln -s /opt/kafka_* /opt/kafka && test -x /opt/kafka/bin/kafka-server-start.sh
