package dev.ackcheck.stores.sql;

import dev.ackcheck.stores.spi.DatabaseType;
import dev.ackcheck.stores.spi.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A database that takes SQL, and has a JDBC driver. */
public interface SqlType extends DatabaseType {
    /** As in {@code jdbc:postgresql:}. */
    String subprotocol();

    @Override
    default boolean takesSql() {
        return true;
    }

    @Override
    default List<String> placeholders() {
        return List.of("url", "jdbc-url", "host", "port", "user", "password", "database");
    }

    @Override
    default Purpose purposeOf(Statement statement) {
        return SqlPurpose.of(statement);
    }

    /** A migration tool with an address of its own would change a real database. */
    @Override
    default Map<String, String> frameworkVariables() {
        String jdbc = "${" + name() + ".jdbc-url}";
        String plain = subprotocol() + "://${%1$s.host}:${%1$s.port}/${%1$s.database}".formatted(name());
        Map<String, String> variables = new HashMap<>(Map.of(
                "SPRING_R2DBC_URL",
                "r2dbc:" + plain,
                "QUARKUS_DATASOURCE_REACTIVE_URL",
                plain,
                "QUARKUS_DATASOURCE_JDBC_URL",
                jdbc));
        for (String client : List.of(
                "SPRING_DATASOURCE",
                "SPRING_FLYWAY",
                "SPRING_LIQUIBASE",
                "SPRING_R2DBC",
                "QUARKUS_DATASOURCE",
                "DATASOURCES_DEFAULT")) {
            if (!client.startsWith("QUARKUS")) {
                variables.putIfAbsent(client + "_URL", jdbc);
            }
            variables.put(
                    client + (client.matches(".*(FLYWAY|LIQUIBASE)") ? "_USER" : "_USERNAME"),
                    "${" + name() + ".user}");
            variables.put(client + "_PASSWORD", "${" + name() + ".password}");
        }
        return variables;
    }
}
