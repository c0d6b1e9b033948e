package dev.ackcheck.stores.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.brokers.contract.RecordingWire;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Waiting;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerProcessTest {
    private static final Path SEGMENTS = Path.of("/proc/sysvipc/shm");

    private final Provider local = Providers.choose("local", step -> {});

    @Test
    void takesTheUsersSettingsAndLeavesNothingBehind() throws IOException {
        Assumptions.assumeTrue(Files.exists(SEGMENTS), "needs Linux");
        Path data;
        List<String> lock;
        List<ProcessHandle> processes;
        try (PostgresServer server =
                        PostgresServer.start(new ServerSettings(null, null, Map.of("work_mem", "7MB")), local);
                Database database =
                        server.open(new Store.Plan(null, null), new RecordingWire(), new RecordingSqlWire())) {
            assertThat(server.alive()).isTrue();
            assertThat(server.version()).matches("\\d+\\.\\d+");
            assertThat(Stream.of("work_mem", "wal_level", "fsync", "listen_addresses", "unix_socket_directories")
                            .map(name -> setting(database, name)))
                    .containsExactly("7MB", "logical", "off", "127.0.0.1", "");
            data = Path.of(setting(database, "data_directory"));
            lock = Files.readAllLines(data.resolve("postmaster.pid"));
            ProcessHandle postmaster =
                    ProcessHandle.of(Long.parseLong(lock.get(0))).orElseThrow();
            processes = Stream.concat(Stream.of(postmaster), postmaster.descendants())
                    .toList();
        }

        String segment = lock.get(6).replaceFirst(".* ", "");
        Waiting.soon().until(() -> processes.stream()
                .allMatch(process -> process.info().command().isEmpty()));
        Waiting.soon().untilAsserted(() -> assertThat(Files.readAllLines(SEGMENTS))
                .noneMatch(line -> line.matches("\\s*\\S+\\s+" + segment + "\\s.*")));
        assertThat(data.getParent()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"port, postgres.config cannot set port", "no_such_setting, unrecognized configuration parameter"})
    void refusesABadSetting(String name, String message) {
        assertThatThrownBy(() -> PostgresServer.start(new ServerSettings(null, null, Map.of(name, "1")), local))
                .isInstanceOf(Obstacle.class)
                .hasMessageContaining(message);
    }

    private static String setting(Database database, String name) {
        return database.query("select current_setting(:key)", Map.of("key", name))
                .get(0)
                .get(0);
    }
}
