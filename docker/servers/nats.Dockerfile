# The base's own NATS server.
ARG BASE
FROM ${BASE}
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends nats-server \
    && rm -rf /var/lib/apt/lists/*
