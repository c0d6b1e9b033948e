package dev.ackcheck.acceptance;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** One row of the matrix's cells.txt, on one broker. */
public record Cell(String broker, Oracle oracle, Verdict verdict, String program, List<String> traits) {
    private static final Path SOURCE = Path.of("src/test/matrix");
    private static final Path COPY = Path.of("target/matrix");

    /** Those for which every Node program here has a client. */
    public static final List<String> NODE_BROKERS =
            List.of("bullmq", "kafka", "nats", "rabbitmq", "redis-streams", "sqs");

    public static List<Cell> all() throws IOException {
        return rows("cells.txt").flatMap(Cell::ofRow).toList();
    }

    static Stream<String[]> rows(String table) throws IOException {
        return Files.readAllLines(SOURCE.resolve(table)).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" *\\| *", -1));
    }

    private static Stream<Cell> ofRow(String[] row) {
        List<String> words = List.of(row[2].split(" "));
        Collection<String> brokers = row[3].equals("*") ? NODE_BROKERS : List.of(row[3].split(" "));
        return brokers.stream()
                .map(broker -> new Cell(
                        broker,
                        Oracle.named(row[0]).orElseThrow(),
                        Verdict.valueOf(row[1]),
                        words.get(0),
                        words.subList(1, words.size())));
    }

    /** Writes a target file for each cell, beside a copy of the programs. */
    public static <C> List<Expectation> write(List<C> cells, Function<C, String> name, Function<C, String> targetFile)
            throws IOException {
        FileUtils.copyDirectory(
                SOURCE.toFile(), COPY.toFile(), file -> !file.getName().equals("node_modules"));
        List<Expectation> written = new ArrayList<>();
        for (C cell : cells) {
            written.add(Expectation.of(
                    Files.writeString(COPY.resolve(name.apply(cell) + ".ackcheck.yaml"), targetFile.apply(cell))));
        }
        return written;
    }

    public String name() {
        return Stream.of(
                        List.of(broker, oracle.toString()),
                        program.matches("(db|stores)/.*") || (program.equals("producer.js") && oracle != Oracle.V297)
                                ? List.of(program.replaceAll("db/|stores/|\\.js", ""))
                                : List.<String>of(),
                        traits)
                .flatMap(List::stream)
                .collect(joining("-"));
    }

    public String id() {
        return name() + "/" + oracle;
    }

    public String targetFile() {
        return new Variations(this).of(plainFile());
    }

    private String plainFile() {
        if (program.startsWith("jobs/")) {
            return new JobCell(this).targetFile();
        }
        if (program.matches("(db|stores)/.*")) {
            return new DatabaseCell(this).targetFile();
        }
        boolean producer = program.equals("producer.js");
        return """
                # %s: %s
                build: npm ci
                env:
                  BROKER_URL: ${broker.url}
                  HTTP_URL: ${http.url}
                  PORT: ${port}
                  SCRATCH: ${scratch}
                  LEASE_MS: %s
                  QUEUE_URL: %s
                broker: %s
                limits: {horizon: 10s, outage: 2s, grace: 4s, drain: %s, %s}
                """.formatted(
                                oracle,
                                verdict,
                                leaseMillis(),
                                broker.equals("sqs") ? "${queue.url}" : "none",
                                new CellBroker(this).keys(),
                                traits.contains("deaf") ? "6s" : traits.contains("rejoins") ? "15s" : "30s",
                                traits.contains("lean")
                                        ? "memory: 160MB, trial: 6m"
                                        : "trial: " + (oracle == Oracle.V299 ? "6m" : "2m"))
                + (producer ? producerKeys() : workerKeys());
    }

    /** A quorum queue may take more than half a minute to store a backlog, and a call is held meanwhile. */
    String leaseMillis() {
        return oracle == Oracle.V296 || (oracle == Oracle.V303 && broker.equals("celery"))
                ? "${lease.ms}"
                : oracle == Oracle.V299 && (broker.equals("rabbitmq") || !NODE_BROKERS.contains(broker))
                        ? "600000"
                        : "30000";
    }

    private String command() {
        return "node " + program + " " + broker + " " + String.join(" ", traits);
    }

    private String producerKeys() {
        String effects =
                "effects:\n  queued: {publishes: " + (traits.contains("via-exchange") ? "amq.fanout" : "orders") + "}\n"
                        + (traits.contains("audits-unawaited") ? "  audit: {publishes: shipped}\n" : "");
        if (traits.contains("one-shot")) {
            return effects + "trigger:\n  command: " + command() + " ${id}\n";
        }
        return effects + "run: " + command() + "\ntrigger:\n  http: POST http://127.0.0.1:${port}/orders\n"
                + (traits.contains("assigns-id") ? "  id-from: $.id\n" : "");
    }

    private String workerKeys() {
        if (program.equals("flow.js")) {
            return """
        run: %s
        consumes:
          from: orders
          ordered: %s
          message: {body: '{"id": "${id}", "customer": "${key}", "version": ${seq}}'}
        effects:%s
          charge: {http: POST /charges}
        """.formatted(
                            command(),
                            !traits.contains("unordered"),
                            traits.contains("reserves") ? "\n  reserve: {http: POST /stock}" : "");
        }
        boolean slow = traits.contains("no-key") && !traits.contains("impatient") && !traits.contains("reserves");
        return """
                run: %s
                consumes: {from: orders, dead-letter: orders-dlq%s}
                effects:%s
                  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
                """.formatted(
                                command(),
                                slow ? ", slow: {body: '{\"id\": \"${id}\", \"spinMs\": ${slow.ms}}'}" : "",
                                traits.contains("reserves") ? "\n  reserve: {http: PUT /stock}" : "")
                + (traits.contains("ships") ? "  shipped: {publishes: shipped, identity: $.eventId}\n" : "");
    }
}
