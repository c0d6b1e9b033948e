package dev.ackcheck.acceptance;

/** The target file of a cell whose program is a Celery or a Sidekiq worker. */
record JobCell(Cell cell) {
    private static final String PYTHON =
            "test -x .venv/bin/celery || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.12 celery=5.6.3 redis-py=7.4.0";

    private static final String ORDER = "{\"id\": \"${id}\", \"customer\": \"${key}\", \"version\": ${seq}}";

    private boolean has(String trait) {
        return cell.traits().contains(trait);
    }

    String targetFile() {
        boolean celery = cell.broker().equals("celery");
        boolean store = has("marks") || has("with-redis");
        return """
                # %s: %s
                build: %s
                run: %s
                env:
                  TRAITS: "%s"
                  BROKER_URL: ${broker.url}
                  HTTP_URL: ${http.url}
                  PORT: ${port}
                  LEASE_MS: %s
                  STORE_URL: %s
                  REMAP_SIGTERM: %s
                broker: %s
                limits: {horizon: 10s, outage: 2s, grace: 6s, drain: %s, %s}
                %s
                """.formatted(
                                cell.oracle(),
                                cell.verdict(),
                                celery ? PYTHON : "ruby -c jobs/worker.rb",
                                celery
                                        ? ".venv/bin/python jobs/worker.py"
                                        : has("produces")
                                                ? "ruby jobs/worker.rb"
                                                : "sidekiq -r ./jobs/worker.rb -q orders -c 1 -t 3",
                                String.join(" ", cell.traits()),
                                cell.leaseMillis(),
                                store ? "${redis.url}" : "none",
                                has("abrupt") ? "SIGQUIT" : "SIGTERM",
                                new CellBroker(cell).keys(),
                                has("deaf") ? "6s" : "30s",
                                has("lean") ? "memory: 160MB, trial: 6m" : "trial: 4m",
                                store ? "redis: {}" : "")
                + (has("produces")
                        ? """
                        trigger: {http: "POST http://127.0.0.1:${port}/orders"}
                        effects: {queued: {publishes: orders}}
                        """
                        : """
                        consumes:
                          from: orders
                          dead-letter: orders-dlq
                          ordered: true%s
                          message: {name: Order, body: '%s'}
                        effects:%s
                          charge: {http: POST /charges, idempotency-key: Idempotency-Key}
                        """.formatted(
                                        has("timed") ? "\n  deadline: {field: deadline, form: epoch-ms}" : "",
                                        (has("timed") ? "{\"order\": %s}" : "[%s]").formatted(ORDER),
                                        has("reserves")
                                                ? "\n  reserve: {http: POST /stock, idempotency-key: Idempotency-Key}"
                                                : ""));
    }
}
