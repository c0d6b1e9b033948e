package dev.ackcheck.acceptance;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** The {@code broker} key of a cell's target file, with the limits and storage that its traits ask for. */
record CellBroker(Cell cell) {
    /** By broker and trait: settings of the queue "orders". */
    private static final Map<String, String> QUEUE = Map.ofEntries(
            Map.entry("rabbitmq drops-head", "x-max-length: 100"),
            Map.entry("rabbitmq refuses", "x-max-length: 100, x-overflow: reject-publish"),
            Map.entry("rabbitmq expires", "x-message-ttl: 2000"),
            Map.entry("rabbitmq small", "x-max-length-bytes: 20000"),
            Map.entry("rabbitmq native", "x-dead-letter-exchange: '', x-dead-letter-routing-key: orders-dlq"),
            Map.entry("nats drops-head", "max_msgs: 100"),
            Map.entry("nats refuses", "max_msgs: 100, discard: new"),
            Map.entry("nats expires", "max_age: 2000000000"),
            Map.entry("nats small", "max_bytes: 20000"),
            Map.entry("nats transient", "storage: memory"),
            Map.entry("nats work-queue", "retention: workqueue"),
            Map.entry("kafka expires", "retention.ms: 2000"),
            Map.entry("kafka small", "retention.bytes: 1000, segment.bytes: 1048576"),
            Map.entry("redis-streams drops-head", "max-length: 100"),
            Map.entry("sqs native", "max-receives: 3, dead-letter: orders-dlq"));

    /** By trait: settings of a Redis server. */
    private static final Map<String, String> REDIS = Map.of(
            "evicts", "maxmemory: 3mb, maxmemory-policy: allkeys-lru",
            "refuses", "maxmemory: 3mb, maxmemory-policy: noeviction",
            "transient", "save: '\"\"'");

    String keys() {
        String broker = cell.broker();
        String settings = settings(trait -> QUEUE.get(broker + " " + trait));
        String queue =
                switch (broker) {
                    case "rabbitmq" -> "arguments: {" + settings + "}";
                    case "nats", "kafka" -> "config: {" + settings + "}";
                    default -> settings;
                };
        boolean ownQueue = broker.equals("rabbitmq")
                && !cell.program().equals("producer.js")
                && !cell.traits().contains("declared");
        return "{type: %s, config: {%s}, topology: {%sorders-dlq: {}, shipped: {}}}"
                .formatted(
                        broker,
                        Set.of("redis-streams", "bullmq", "celery", "sidekiq").contains(broker)
                                ? settings(REDIS::get)
                                : "",
                        ownQueue ? "" : "orders: {" + queue + "}, ");
    }

    private String settings(Function<String, String> ofTrait) {
        return cell.traits().stream().map(ofTrait).filter(Objects::nonNull).collect(joining(", "));
    }
}
