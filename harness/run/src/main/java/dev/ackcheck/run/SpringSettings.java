package dev.ackcheck.run;

import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spring Boot's standard properties for the servers of a target, as variables, which outrank its own files. */
final class SpringSettings {
    private SpringSettings() {}

    static Map<String, Template> of(Target target) {
        Map<String, String> settings = new HashMap<>(ofBroker(target.broker().type()));
        if (target.stores().postgres() != null) {
            settings.putAll(Map.of(
                    "SPRING_DATASOURCE_URL",
                    "postgres.jdbc-url",
                    "SPRING_DATASOURCE_USERNAME",
                    "postgres.user",
                    "SPRING_DATASOURCE_PASSWORD",
                    "postgres.password"));
        }
        if (target.stores().redis() != null) {
            settings.putIfAbsent("SPRING_DATA_REDIS_URL", "redis.url");
        }
        if (!target.effectsOf(Effect.Mail.class::isInstance).isEmpty()) {
            settings.putAll(Map.of("SPRING_MAIL_HOST", "smtp.host", "SPRING_MAIL_PORT", "smtp.port"));
        }
        if (target.ownPort() == null) {
            settings.put("SERVER_PORT", "port");
        }
        Map<String, Template> variables = new HashMap<>();
        settings.forEach((name, placeholder) -> variables.put(name, new Template("${" + placeholder + "}")));
        return variables;
    }

    private static Map<String, String> ofBroker(String type) {
        return switch (type) {
            // An address for one kind of client outranks the common one, and could be a real cluster's.
            case "kafka" ->
                Stream.of("", "CONSUMER_", "PRODUCER_", "STREAMS_")
                        .collect(Collectors.toMap(
                                client -> "SPRING_KAFKA_" + client + "BOOTSTRAP_SERVERS", client -> "broker.address"));
            case "rabbitmq" -> Map.of("SPRING_RABBITMQ_ADDRESSES", "broker.url");
            case "redis-streams" -> Map.of("SPRING_DATA_REDIS_URL", "broker.url");
            case "sqs" -> Map.of("SPRING_CLOUD_AWS_SQS_ENDPOINT", "broker.url");
            default -> Map.of();
        };
    }
}
