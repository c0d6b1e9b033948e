# The base's own Redis, for Redis Streams, BullMQ and the redis store.
ARG BASE
FROM ${BASE}
ARG PACKAGE=redis-server
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${PACKAGE} \
    && rm -rf /var/lib/apt/lists/*
