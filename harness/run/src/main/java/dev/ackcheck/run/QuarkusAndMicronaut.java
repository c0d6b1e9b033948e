package dev.ackcheck.run;

import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The standard properties of Quarkus and Micronaut for the servers of a target, as variables. */
final class QuarkusAndMicronaut {
    private QuarkusAndMicronaut() {}

    static Map<String, Template> settingsOf(Target target) {
        Map<String, String> settings = new HashMap<>(ofBroker(target.broker().type()));
        if (target.stores().postgres() != null) {
            settings.put("QUARKUS_DATASOURCE_JDBC_URL", "${postgres.jdbc-url}");
            settings.put(
                    "QUARKUS_DATASOURCE_REACTIVE_URL",
                    "postgresql://${postgres.host}:${postgres.port}/${postgres.database}");
            settings.put("DATASOURCES_DEFAULT_URL", "${postgres.jdbc-url}");
            for (String prefix : List.of("QUARKUS_DATASOURCE_", "DATASOURCES_DEFAULT_")) {
                settings.put(prefix + "USERNAME", "${postgres.user}");
                settings.put(prefix + "PASSWORD", "${postgres.password}");
            }
        }
        if (target.stores().redis() != null) {
            ofRedis("${redis.url}").forEach(settings::putIfAbsent);
        }
        if (!target.effectsOf(Effect.Mail.class::isInstance).isEmpty()) {
            settings.putAll(Map.of("QUARKUS_MAILER_HOST", "${smtp.host}", "QUARKUS_MAILER_PORT", "${smtp.port}"));
        }
        if (target.ownPort() == null) {
            settings.putAll(Map.of("QUARKUS_HTTP_PORT", "${port}", "MICRONAUT_SERVER_PORT", "${port}"));
        }
        Map<String, Template> variables = new HashMap<>();
        settings.forEach((name, value) -> variables.put(name, new Template(value)));
        return variables;
    }

    private static Map<String, String> ofRedis(String url) {
        return Map.of("QUARKUS_REDIS_HOSTS", url, "REDIS_URI", url);
    }

    private static Map<String, String> ofBroker(String type) {
        return switch (type) {
            case "kafka" ->
                Map.of(
                        "KAFKA_BOOTSTRAP_SERVERS",
                        "${broker.address}",
                        "MP_MESSAGING_CONNECTOR_SMALLRYE_KAFKA_BOOTSTRAP_SERVERS",
                        "${broker.address}");
            case "rabbitmq" ->
                Map.of(
                        "RABBITMQ_HOST",
                        "${broker.host}",
                        "RABBITMQ_PORT",
                        "${broker.port}",
                        "RABBITMQ_URI",
                        "${broker.url}");
            case "redis-streams" -> ofRedis("${broker.url}");

            case "sqs" -> Map.of("QUARKUS_SQS_ENDPOINT_OVERRIDE", "${broker.url}");
            default -> Map.of();
        };
    }
}
