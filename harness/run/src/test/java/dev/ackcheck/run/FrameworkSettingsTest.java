package dev.ackcheck.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.TargetReader;
import dev.ackcheck.spec.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameworkSettingsTest {
    @TempDir
    Path folder;

    @Test
    void noStandardPropertyIsLeftToLeadToARealServer() throws IOException {
        assertThat(settings("postgres: {}\nredis: {}"))
                .containsEntry("SPRING_FLYWAY_URL", new Template("${postgres.jdbc-url}"))
                .containsEntry("SPRING_LIQUIBASE_USER", new Template("${postgres.user}"))
                .containsEntry("SPRING_REDIS_URL", new Template("${redis.url}"))
                .containsEntry("SPRING_DOCKER_COMPOSE_ENABLED", new Template("false"))
                .containsEntry("MANAGEMENT_SERVER_PORT", new Template("0"))
                .containsKeys("SPRING_R2DBC_URL", "SPRING_R2DBC_USERNAME", "SPRING_DATASOURCE_PASSWORD");
    }

    @Test
    void anActuatorThatSignalsReadinessStaysWhereItIs() throws IOException {
        assertThat(settings("ready: {http: /actuator/health}"))
                .containsKey("SERVER_PORT")
                .doesNotContainKey("MANAGEMENT_SERVER_PORT");
    }

    private Map<String, Template> settings(String keys) throws IOException {
        Target target = new TargetReader()
                .read(
                        Files.writeString(
                                folder.resolve("ackcheck.yaml"),
                                keys
                                        + "\njava: {jar: a.jar}\nbroker: {type: kafka}\nconsumes: {from: q}\neffects: {e: {http: POST /e}}\n"));
        return FrameworkSettings.of(target, target.programs().get(0));
    }
}
