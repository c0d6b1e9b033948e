package dev.ackcheck.acceptance;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.oracles.Oracle;
import java.util.Map;
import java.util.regex.Matcher;

/** Changes a cell's target file for another database than Postgres, for a sender in the broker's place, and for TLS. */
record Variations(Cell cell) {
    private static final Map<String, String> COLLECTIONS = Map.of(
            "sql: \"select count(*) from ledger where order_id = :id\"",
                    "collection: ledger, filter: '{\"order.id\": \"${id}\"}'",
            "sql: \"select count(*) from orders where id = :id\"", "collection: orders, filter: '{\"_id\": \"${id}\"}'",
            "state: \"select cents from accounts where id = :key\"",
                    "collection: accounts, filter: '{\"_id\": \"${key}\"}', field: cents");

    private boolean has(String trait) {
        return cell.traits().contains(trait);
    }

    String of(String file) {
        String changed = cell.program().startsWith("stores/") ? onOtherDatabase(file) : file;
        changed = BrokerType.installed().get(cell.broker()).hasServer() ? changed : pushed(changed);
        return has("tls") ? secured(changed) : changed;
    }

    private String onOtherDatabase(String file) {
        String changed = file.replace(
                        "db/schema.sql",
                        has("mongodb")
                                ? "stores/mongodb.json"
                                : "stores/mysql.sql" + (has("mariadb") ? "\n  version: mariadb" : ""))
                .replace("postgres", has("mongodb") ? "mongodb" : "mysql");
        return has("mongodb")
                ? COLLECTIONS.entrySet().stream()
                        .reduce(
                                changed,
                                (text, effect) -> text.replace(effect.getKey(), effect.getValue()),
                                (one, other) -> one)
                : changed;
    }

    private String pushed(String file) {
        String config = "ack-deadline: \"" + cell.leaseMillis() + "\""
                + (has("endless") ? "" : ", max-attempts: " + (has("marks-seen") ? 1 : 5))
                + (cell.oracle() != Oracle.V294
                        ? ""
                        : cell.broker().equals("pubsub-push") ? ", ordered: true" : ", concurrency: 1");
        return file.replaceFirst(
                                "(?m)^broker: .*",
                                Matcher.quoteReplacement(
                                        "broker: {type: " + cell.broker() + ", config: {" + config + "}}"))
                        .replace("${broker.url}", "none")
                        .replace("from: orders", "from: /orders")
                        .replace(", dead-letter: orders-dlq", has("parks") ? ", dead-letter: POST /orders-dlq" : "")
                + (has("parks") ? "http: {stubs: {request: POST /orders-dlq}}\n" : "");
    }

    private static String secured(String file) {
        return file.replace("broker: {", "broker: {tls: true, ")
                        .replace("  schema: ", "  tls: true\n  schema: ")
                        .replace("redis: {}", "redis: {tls: true}")
                + "http: {tls: true}\nsmtp: {tls: true}\n";
    }
}
