package dev.ackcheck.init;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A kind of server that a program may look for, and the signs by which its sources give that away. */
enum Service {
    KAFKA(
            "kafka",
            "",
            9092,
            "kafka|bootstrap.servers|sarama",
            "KAFKA_BROKERS KAFKA_BOOTSTRAP_SERVERS SPRING_KAFKA_BOOTSTRAP_SERVERS"),
    RABBITMQ(
            "rabbitmq",
            "amqp://",
            5672,
            "amqp|rabbit|(?<![a-z])(pika|rmq)(?![a-z])",
            "AMQP_URL RABBITMQ_URL SPRING_RABBITMQ_ADDRESSES"),
    NATS("nats", "nats://", 4222, "(?<![a-z])j?nats(?![a-z])|jetstream", "NATS_URL"),
    SQS("sqs", "http://", 9324, "sqs", "AWS_ENDPOINT_URL_SQS SPRING_CLOUD_AWS_SQS_ENDPOINT"),
    REDIS("redis-streams", "redis://", 6379, "redis|valkey|bullmq", "REDIS_URL SPRING_DATA_REDIS_URL"),
    POSTGRES("postgres", "postgres://", 5432, "postgres|^pg|^database_url", "");

    final String type;
    final String scheme;
    final int port;
    private final String sign;
    private final String conventions;

    Service(String type, String scheme, int port, String sign, String conventions) {
        this.type = type;
        this.scheme = scheme;
        this.port = port;
        this.sign = sign;
        this.conventions = conventions;
    }

    Pattern sign() {
        return Pattern.compile(sign, Pattern.CASE_INSENSITIVE);
    }

    /** The variables that libraries and frameworks read, which a program's own sources need not name. */
    Stream<String> conventions() {
        return Stream.of(conventions.split(" ")).filter(name -> !name.isEmpty());
    }

    static Optional<Service> namedIn(String text) {
        return Stream.of(values())
                .filter(service -> service.sign().matcher(text).find())
                .findFirst();
    }
}
