package dev.ackcheck.stores.debezium;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.ClassArchive;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Waiting;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ConditionTimeoutException;

/** One life of a standalone Kafka Connect process. */
final class Worker {
    private static final Duration START_LIMIT = Duration.ofMinutes(2);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(45);
    private static final Duration LAST_WORDS = Duration.ofSeconds(5);
    private static final String LOG = "-Dorg.slf4j.simpleLogger.";

    private static final List<String> JVM_OPTIONS = List.of(
            "-Xms96m",
            "-Xmx256m",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:+ExitOnOutOfMemoryError",
            LOG + "defaultLogLevel=warn",
            LOG + "showThreadName=false",
            LOG + "showShortLogName=true",
            LOG + "levelInBrackets=false",
            LOG + "log.io.debezium.connector.postgresql.PostgresStreamingChangeEventSource=info");

    private final Progress progress = new Progress();
    private final Path logFile;
    private final Output output;
    private final ProcessTree process;
    private final ClassArchive.Start classData;

    Worker(String classPath, Path folder, Path workerFile, Path connectorFile, Path logFile) {
        this.logFile = logFile;
        output = new Output(logFile, progress);
        List<String> argv = new ArrayList<>();
        argv.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        argv.addAll(JVM_OPTIONS);
        classData = ClassArchive.forServer(classPath);
        argv.add(classData.option());
        argv.addAll(List.of(
                "-Djava.io.tmpdir=" + folder,
                "org.apache.kafka.connect.cli.ConnectStandalone",
                workerFile.toString(),
                connectorFile.toString()));
        Map<String, String> env =
                Map.of("CLASSPATH", classData.classPath(), "PATH", SearchPath.value(), "LANG", "C.UTF-8");
        process = ProcessTree.start(argv, folder, env, ProcessTree.NO_INPUT, output);
    }

    void awaitStreaming() {
        try {
            Waiting.soon().atMost(START_LIMIT).until(() -> progress.streaming() || !alive());
        } catch (ConditionTimeoutException e) {
            throw abandon(
                    "did not stream within " + START_LIMIT.toSeconds() + " s",
                    "Check that Kafka is up, and that no open transaction keeps Postgres from creating a slot.");
        }
        if (!alive()) {
            // The cause follows the line that tells of the failure, and a kill could cut it off.
            process.terminate(false);
            process.awaitExit(LAST_WORDS);
            throw abandon(
                    "failed to start",
                    "Check the connector's settings, that its tables exist, and that Postgres has wal_level=logical.");
        }
        classData.warmedUp().run();
    }

    boolean alive() {
        return process.alive() && !progress.failed() && !output.broken();
    }

    void stop() {
        if (process.alive()) {
            process.terminate(false);
        }
        if (!process.awaitExit(STOP_LIMIT)) {
            throw abandon(
                    "did not stop within " + STOP_LIMIT.toSeconds() + " s, so its offset may not be committed",
                    "Check that Kafka and Postgres are up.");
        }
        kill();
    }

    void kill() {
        process.close();
    }

    private Obstacle abandon(String what, String nextStep) {
        kill();
        return new Obstacle(
                Cause.BROKER_UNAVAILABLE,
                "Debezium %s. Its last output (full log: %s):%n%s%n%s"
                        .formatted(what, logFile, output.tail(), nextStep));
    }
}
