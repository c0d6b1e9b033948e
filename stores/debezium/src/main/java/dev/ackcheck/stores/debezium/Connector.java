package dev.ackcheck.stores.debezium;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.spi.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Debezium's Postgres connector. It commits its offset only on {@link #stop()}, so a start after a {@link #kill()}
 * sends every change since the last stop again.
 */
public final class Connector implements AutoCloseable {
    /** A database on 127.0.0.1. A table that names no schema is in {@code public}. */
    public record Source(int port, String database, String user, String password, List<String> tables) {}

    public static final List<String> ARTIFACTS = List.of(
            "io.debezium:debezium-connector-postgres:3.7.1.Final",
            "org.apache.kafka:connect-runtime:4.4.0",
            "org.slf4j:slf4j-simple:1.7.36");

    private final Programs programs;
    private final int kafkaPort;
    private final Path logFile;
    private final Slot slot;
    private final ConnectorSettings settings;
    private final ScratchFolder folder;
    private volatile @Nullable Worker worker;
    private boolean closed;

    /**
     * @param topic takes the changes of every table
     * @param config the user's own connector settings, which may replace a default but not the wiring
     */
    public Connector(
            Programs programs, Source source, int kafkaPort, String topic, Map<String, String> config, Path logFile) {
        this.programs = programs;
        this.kafkaPort = kafkaPort;
        this.logFile = logFile;
        slot = new Slot(source);
        settings = new ConnectorSettings(source, slot.name(), topic, config);
        folder = new ScratchFolder();
    }

    /** Returns once any later commit will be captured. Rows older than the first start are not sent. */
    public void start() {
        // Without an offset, "initial" would read the tables and skip the changes that wait in the slot.
        // With one, it only finishes a snapshot that a stop cut short, which "no_data" refuses to resume from.
        launch(Files.exists(offsets()) ? "initial" : "no_data");
    }

    /** Reads the tables again and streams from there. Changes that were not yet sent, deletes too, are skipped. */
    public void startWithSnapshot() {
        launch("always");
    }

    /** Commits the offset of what has been sent so far, and ends. */
    public void stop() {
        Worker current = worker;
        if (current != null) {
            current.stop();
        }
    }

    public void kill() {
        Worker current = worker;
        if (current != null) {
            current.kill();
        }
    }

    /** Also false once the connector has failed inside a process that still runs. */
    public boolean alive() {
        Worker current = worker;
        return current != null && current.alive();
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (folder) {
            kill();
            if (worker != null) {
                slot.drop(programs.classPath(ARTIFACTS));
            }
        }
    }

    private void launch(String snapshotMode) {
        if (closed || alive()) {
            throw new IllegalStateException("the connector is " + (closed ? "closed" : "already running"));
        }
        kill();
        Path workerFile = folder.write(
                "worker.properties", PropertiesFile.of(WorkerSettings.of(kafkaPort, FreePorts.next(), offsets())));
        Path connectorFile = folder.write("connector.properties", PropertiesFile.of(settings.with(snapshotMode)));
        Worker started = new Worker(programs.classPath(ARTIFACTS), folder.path(), workerFile, connectorFile, logFile);
        worker = started;
        started.awaitStreaming();
    }

    private Path offsets() {
        return folder.path().resolve("offsets");
    }
}
