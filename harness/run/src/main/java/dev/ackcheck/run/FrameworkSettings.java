package dev.ackcheck.run;

import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import dev.ackcheck.stores.spi.StoreType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The standard properties of Spring Boot, Quarkus and Micronaut for a target's servers, as variables, which outrank its own files. */
final class FrameworkSettings {
    private FrameworkSettings() {}

    static Map<String, Template> of(Target target, Program program) {
        Map<String, String> settings = new HashMap<>(BrokerTypes.of(target).frameworkVariables());
        target.stores().all().forEach(store -> StoreType.named(store.type())
                .frameworkVariables()
                .forEach(settings::putIfAbsent));
        // Its services' addresses would outrank every property.
        settings.put("SPRING_DOCKER_COMPOSE_ENABLED", "false");
        if (!target.effectsOf(Effect.Mail.class::isInstance).isEmpty()) {
            for (String prefix : List.of("SPRING_MAIL_", "QUARKUS_MAILER_")) {
                settings.putAll(Map.of(prefix + "HOST", "${smtp.host}", prefix + "PORT", "${smtp.port}"));
            }
        }
        if (target.ownPort() == null) {
            Stream.of("SERVER_PORT", "QUARKUS_HTTP_PORT", "MICRONAUT_SERVER_PORT")
                    .forEach(name -> settings.put(name, "${port}"));
        }
        // Any value moves the actuator off the server's port, where a sign of readiness may need it.
        if (!(program.ready() instanceof Target.Ready.Http)) {
            settings.put("MANAGEMENT_SERVER_PORT", "0");
        }
        Map<String, Template> variables = new HashMap<>();
        settings.forEach((name, value) -> variables.put(name, new Template(value)));
        return variables;
    }
}
