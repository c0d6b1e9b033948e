package dev.ackcheck.acceptance;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** One row of calls/cells.txt, on one broker or none. */
public record CallCell(Oracle oracle, Verdict verdict, List<String> traits, String broker, List<String> confirming) {
    public static List<CallCell> all() throws IOException {
        return Cell.rows("calls/cells.txt")
                .flatMap(row -> words(row[3]).stream()
                        .flatMap(name -> name.equals("*") ? Cell.NODE_BROKERS.stream() : Stream.of(name))
                        .map(broker -> new CallCell(
                                Oracle.named(row[0]).orElseThrow(),
                                Verdict.valueOf(row[1]),
                                words(row[2]),
                                broker,
                                words(row[4]))))
                .toList();
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }

    public String name() {
        return Stream.concat(Stream.of(broker, oracle.toString()), traits.stream())
                .collect(joining("-"));
    }

    String id() {
        return name() + "/" + oracle;
    }

    private boolean has(String trait) {
        return traits.contains(trait);
    }

    public String targetFile() {
        return """
                # %s: %s
                build: npm ci
                run: node calls/%s.js %s %s
                limits: {horizon: 15s, drain: %s}
                env:
                  HTTP_URL: ${http.url}
                """.formatted(
                                oracle,
                                verdict,
                                has("hops") ? "hops" : "caller",
                                broker,
                                String.join(" ", traits),
                                has("patient") ? "5s" : "30s")
                + (broker.equals("none") ? serviceKeys() : consumerKeys())
                + effects();
    }

    private String deadline() {
        return has("deadline")
                ? "  deadline: {field: deadline, form: " + (has("remaining") ? "remaining-ms" : "epoch-ms") + "}\n"
                : "";
    }

    private String serviceKeys() {
        String request =
                has("by-get") ? "GET http://127.0.0.1:${port}/orders/${id}" : "POST http://127.0.0.1:${port}/orders";
        return """
                  PORT: ${port}
                trigger:
                  http: %s
                  cancels: %s
                """.formatted(request, has("cancels")) + deadline();
    }

    private String consumerKeys() {
        if (!Cell.NODE_BROKERS.contains(broker)) {
            return """
                  PORT: ${port}
                broker: {type: %s, config: {ack-deadline: 1m, max-attempts: 5}}
                http: {stubs: {request: POST /orders-dlq}}
                consumes:
                  from: /orders
                  dead-letter: POST /orders-dlq
                """.formatted(broker) + deadline();
        }
        return """
                  BROKER_URL: ${broker.url}
                  DATABASE_URL: %s
                  QUEUE_URL: %s
                  LEASE_MS: 30000
                broker: {type: %s, topology: {%sorders-dlq: {}}}
                consumes:
                  from: orders
                  dead-letter: orders-dlq
                  retry: [%s]
                """.formatted(
                                has("books") ? "${postgres.url}" : "none",
                                broker.equals("sqs") ? "${queue.url}" : "none",
                                broker,
                                broker.equals("rabbitmq") ? "" : "orders: {}, ",
                                has("hops") ? "orders-retry-1, orders-retry-2" : "")
                + deadline();
    }

    private String effects() {
        if (has("books")) {
            return """
                postgres: {schema: db/schema.sql}
                effects:
                  ledger: {sql: "select count(*) from ledger where order_id = :id"}
                  order: {sql: "select count(*) from orders where id = :id"}
                """;
        }
        String keys = ", idempotency-key: Idempotency-Key"
                + (has("deadline") && !has("grpc") ? ", deadline: {header: X-Timeout-Ms, form: remaining-ms}" : "")
                + "}\n";
        return "effects:\n" + (has("reserves") ? "  reserve: {http: POST /stock" + keys : "")
                + "  charge: {http: POST /charges" + keys;
    }
}
