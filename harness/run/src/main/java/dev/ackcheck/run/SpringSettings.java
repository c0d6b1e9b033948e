package dev.ackcheck.run;

import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spring Boot's standard properties for the servers of a target, as variables, which outrank its own files. */
final class SpringSettings {
    private SpringSettings() {}

    static Map<String, Template> of(Target target, Program program) {
        Map<String, String> settings = new HashMap<>(ofBroker(target.broker().type()));
        // Its services' addresses would outrank every property.
        settings.put("SPRING_DOCKER_COMPOSE_ENABLED", "false");
        if (target.stores().postgres() != null) {
            settings.putAll(ofPostgres());
        }
        if (target.stores().redis() != null) {
            ofRedis("${redis.url}").forEach(settings::putIfAbsent);
        }
        if (!target.effectsOf(Effect.Mail.class::isInstance).isEmpty()) {
            settings.putAll(Map.of("SPRING_MAIL_HOST", "${smtp.host}", "SPRING_MAIL_PORT", "${smtp.port}"));
        }
        if (target.ownPort() == null) {
            settings.put("SERVER_PORT", "${port}");
        }
        // Any value moves the actuator off the server's port, where a sign of readiness may need it.
        if (!(program.ready() instanceof Target.Ready.Http)) {
            settings.put("MANAGEMENT_SERVER_PORT", "0");
        }
        Map<String, Template> variables = new HashMap<>();
        settings.forEach((name, value) -> variables.put(name, new Template(value)));
        return variables;
    }

    /** A migration tool with an address of its own would change a real database. */
    private static Map<String, String> ofPostgres() {
        Map<String, String> settings = new HashMap<>();
        for (String client : List.of("DATASOURCE", "FLYWAY", "LIQUIBASE", "R2DBC")) {
            String prefix = "SPRING_" + client + "_";
            settings.put(
                    prefix + "URL",
                    client.equals("R2DBC")
                            ? "r2dbc:postgresql://${postgres.host}:${postgres.port}/${postgres.database}"
                            : "${postgres.jdbc-url}");
            settings.put(prefix + (client.matches("FLYWAY|LIQUIBASE") ? "USER" : "USERNAME"), "${postgres.user}");
            settings.put(prefix + "PASSWORD", "${postgres.password}");
        }
        return settings;
    }

    /** Boot 2 has the shorter prefix. */
    private static Map<String, String> ofRedis(String url) {
        return Map.of("SPRING_DATA_REDIS_URL", url, "SPRING_REDIS_URL", url);
    }

    private static Map<String, String> ofBroker(String type) {
        return switch (type) {
            // An address for one kind of client outranks the common one, and could be a real cluster's.
            case "kafka" ->
                Stream.of("", "CONSUMER_", "PRODUCER_", "STREAMS_")
                        .collect(Collectors.toMap(
                                client -> "SPRING_KAFKA_" + client + "BOOTSTRAP_SERVERS",
                                client -> "${broker.address}"));
            case "rabbitmq" -> Map.of("SPRING_RABBITMQ_ADDRESSES", "${broker.url}");
            case "redis-streams" -> ofRedis("${broker.url}");
            case "sqs" -> Map.of("SPRING_CLOUD_AWS_SQS_ENDPOINT", "${broker.url}");
            default -> Map.of();
        };
    }
}
