# The base's own RabbitMQ, whose package has the management plugin.
ARG BASE
FROM ${BASE}
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends rabbitmq-server \
    && rm -rf /var/lib/apt/lists/*
RUN printf '#!/bin/sh\nexec "$@"\n' >/usr/local/bin/docker-entrypoint.sh && chmod +x /usr/local/bin/docker-entrypoint.sh
# The package's wrapper in /usr/sbin would send the server's output to a file.
ENV PATH=/usr/lib/rabbitmq/bin:${PATH}
USER rabbitmq
