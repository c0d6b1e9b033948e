package dev.ackcheck.acceptance;

import dev.ackcheck.oracles.Oracle;
import java.util.Map;

/** The target file of a cell whose program has a database. */
record DatabaseCell(Cell cell) {
    private static final String LEDGER = "ledger: {sql: \"select count(*) from ledger where order_id = :id\"}";
    private static final String BODY = "'{\"id\": \"${id}\", \"customer\": \"${key}\"}'";
    private static final Map<String, String> EFFECT_BY_TRAIT = Map.of(
            "adds", "balance: {state: \"select cents from accounts where id = :key\"}",
            "sets", "balance: {state: \"select cents from accounts where id = :key\"}",
            "mails", "receipt: {smtp: \"*@example.com\"}",
            "pings", "ping: {http: POST /pings}",
            "archives", "archived: {command: 'cat \"$TMPDIR/archive\" 2>/dev/null | grep -c \"$ACKCHECK_ID\" || true'}",
            "nameless", "ledger: {sql: select count(*) from ledger}");

    private boolean has(String trait) {
        return cell.traits().contains(trait);
    }

    String targetFile() {
        boolean projection = cell.program().endsWith("projection.js");
        boolean api = cell.program().endsWith("api.js");
        return """
                # %s: %s
                build: npm ci
                env:
                  BROKER_URL: ${broker.url}
                  DATABASE_URL: ${postgres.url}
                  HTTP_URL: ${http.url}
                  PORT: ${port}
                  LEASE_MS: %s
                  QUEUE_URL: %s
                  REDIS_URL: %s
                  SMTP_PORT: %s
                broker: {type: %s, topology: {orders: %s, orders-dlq: {}, shipped: {}}}
                limits: {horizon: 10s, outage: %s, grace: 4s, drain: 10s}
                postgres:
                  schema: db/schema.sql
                """.formatted(
                                cell.oracle(),
                                cell.verdict(),
                                cell.oracle() == Oracle.V296 ? "${lease.ms}" : "10000",
                                cell.broker().equals("sqs") ? "${queue.url}" : "none",
                                has("locks") ? "${redis.url}" : "none",
                                has("mails") ? "${smtp.port}" : "none",
                                cell.broker(),
                                ordersTopology(),
                                has("commits-first") ? "15s" : "2s")
                + (projection
                        ? projectionKeys()
                        : api ? apiKeys() : cell.oracle() == Oracle.V294 ? versionKeys() : billingKeys());
    }

    /** As the client declares it; or with two partitions, so that copies with no key can race. */
    private String ordersTopology() {
        return switch (cell.broker()) {
            case "rabbitmq" -> "{type: quorum, arguments: {x-consumer-timeout: 10000}}";
            case "kafka" -> cell.oracle() == Oracle.V303 ? "{partitions: 2}" : "{}";
            default -> "{}";
        };
    }

    private String run(String program) {
        return "run: node " + cell.program().replaceFirst("/.*", "/")
                + (program.equals("versions") && cell.program().startsWith("stores/") ? "billing" : program) + ".js "
                + cell.broker() + " " + String.join(" ", cell.traits());
    }

    private String apiKeys() {
        boolean direct = has("commits-first") || has("publishes-first");
        String worker = has("with-worker")
                ? "  worker: {" + run("billing") + ", role: consumer}\nconsumes: {from: orders, message: {body: " + BODY
                        + "}}\n"
                : "";
        return (direct
                        ? run("api") + "\n"
                        : "processes:\n  api: {" + run("api") + "}\n  relay: {" + run("relay") + ", role: relay}\n"
                                + worker)
                + """
                trigger: {http: "POST http://127.0.0.1:${port}/orders", body: %s}
                effects:
                  order: {sql: "select count(*) from orders where id = :id"}
                  queued: {publishes: orders, identity: $.eventId}
                  %s
                """.formatted(BODY, has("with-worker") ? LEDGER : "");
    }

    private String billingKeys() {
        return (has("expires") ? "  inbox: {ttl: 7d}\n" : has("declares") ? "  inbox: {table: inbox}\n" : "")
                + (has("locks") ? "redis: {}\n" : "")
                + """
                %s
                consumes: {from: orders, dead-letter: orders-dlq, message: {key: null, body: %s}}
                effects:
                  %s
                  %s
                """.formatted(
                                run("billing"),
                                BODY,
                                cell.traits().stream()
                                        .filter(EFFECT_BY_TRAIT::containsKey)
                                        .findFirst()
                                        .map(EFFECT_BY_TRAIT::get)
                                        .orElse(LEDGER),
                                has("ships") ? "shipped: {publishes: shipped, identity: $.eventId}" : "");
    }

    private String projectionKeys() {
        return """
                  cdc: {tables: [orders]}
                %s
                consumes: {from: orders}
                trigger: {sql: "insert into orders (id) values (:id)"}
                effects:
                  total: {state: "select cents from totals where id = :id"}
                """.formatted(run("projection"));
    }

    private String versionKeys() {
        return """
                %s
                consumes: {from: orders, ordered: true, message: {body: '{"id": "${id}", "customer": "${key}", "version": ${seq}}'}}
                effects:
                  version: {state: "select cents from accounts where id = :key"}
                """.formatted(run("versions"));
    }
}
