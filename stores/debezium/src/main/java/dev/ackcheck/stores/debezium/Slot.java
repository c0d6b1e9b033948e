package dev.ackcheck.stores.debezium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.runtime.spi.Waiting;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.awaitility.core.ConditionTimeoutException;

/** One connector's replication slot, and its publication of the same name. A server has only a few slots. */
final class Slot {
    private static final Map<String, Driver> DRIVERS = new ConcurrentHashMap<>();

    private final String name = "ackcheck_" + UUID.randomUUID().toString().replace("-", "");
    private final Connector.Source source;

    Slot(Connector.Source source) {
        this.source = source;
    }

    String name() {
        return name;
    }

    /** Borrows the driver on Debezium's class path. */
    void drop(String classPath) {
        String ours = " from pg_replication_slots where slot_name = '" + name + "'";
        try (Connection connection = connect(DRIVERS.computeIfAbsent(classPath, Slot::driverOn));
                Statement sql = connection.createStatement()) {
            // Postgres holds the slot until it notices that the reader is dead.
            Waiting.soon().until(() -> {
                try (ResultSet readers =
                        sql.executeQuery("select pg_terminate_backend(active_pid)" + ours + " and active")) {
                    return !readers.next();
                }
            });
            sql.execute("select pg_drop_replication_slot(slot_name)" + ours);
            sql.execute("drop publication if exists " + name);
        } catch (SQLException | ConditionTimeoutException e) {
            // The server or the database may have gone first, and the slot with it.
        }
    }

    private Connection connect(Driver driver) throws SQLException {
        Properties login = new Properties();
        login.putAll(Map.of(
                "user", source.user(), "password", source.password(), "sslmode", "disable", "socketTimeout", "10"));
        return driver.connect(
                "jdbc:postgresql://127.0.0.1:" + source.port() + "/" + URLEncoder.encode(source.database(), UTF_8),
                login);
    }

    private static Driver driverOn(String classPath) {
        File[] jars = Stream.of(classPath.split(File.pathSeparator, -1))
                .map(File::new)
                .toArray(File[]::new);
        try {
            ClassLoader loader = new URLClassLoader(FileUtils.toURLs(jars), ClassLoader.getPlatformClassLoader());
            return ServiceLoader.load(Driver.class, loader).findFirst().orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
