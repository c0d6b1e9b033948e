package dev.ackcheck.brokers.kafka;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;

/**
 * One node that is broker and controller. The listener behind the tap advertises the tap's port, which keeps every
 * client connection on the tap with no rewriting.
 */
record KafkaRecipe(ServerSettings settings, int driverPort, int tappedPort, int tapPort, int controllerPort)
        implements Recipe {
    private static final String PINNED = "4.4.0";
    private static final String JVM_OPTIONS =
            "-Xms128m -Xmx768m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";
    private static final String FORMAT = " format --ignore-formatted -t YWNrY2hlY2stc2NyYXRjaA -c \"$CONFIG\"";

    private static final Map<String, String> TUNING = Map.ofEntries(
            Map.entry("group.consumer.min.session.timeout.ms", "1000"),
            Map.entry("group.consumer.min.heartbeat.interval.ms", "100"),
            Map.entry("offsets.topic.replication.factor", "1"),
            Map.entry("offsets.topic.num.partitions", "1"),
            Map.entry("transaction.state.log.replication.factor", "1"),
            Map.entry("transaction.state.log.min.isr", "1"),
            Map.entry("transaction.state.log.num.partitions", "1"),
            Map.entry("group.initial.rebalance.delay.ms", "0"),
            Map.entry("group.min.session.timeout.ms", "1000"),
            // Many nodes run at once, each for a handful of clients.
            Map.entry("num.network.threads", "1"),
            Map.entry("num.io.threads", "2"),
            Map.entry("background.threads", "2"),
            Map.entry("group.coordinator.threads", "1"),
            Map.entry("share.coordinator.threads", "1"),
            Map.entry("num.recovery.threads.per.data.dir", "1"),
            Map.entry("metadata.max.idle.interval.ms", "0"),
            Map.entry("log.cleaner.dedupe.buffer.size", "2097152"),
            Map.entry("log.initial.task.delay.ms", "0"),
            Map.entry("log.retention.check.interval.ms", "500"));

    @Override
    public List<Integer> ports() {
        return List.of(driverPort, tappedPort);
    }

    @Override
    public Map<String, String> files(Site site) {
        String host = site.bindAddress();
        Map<String, String> wiring = Map.of(
                "process.roles", "broker,controller",
                "node.id", "1",
                "controller.quorum.voters", "1@127.0.0.1:" + controllerPort,
                "listeners",
                        "DRIVER://%s:%d,TAPPED://%s:%d,CONTROLLER://127.0.0.1:%d"
                                .formatted(host, driverPort, host, tappedPort, controllerPort),
                "advertised.listeners", "DRIVER://127.0.0.1:%d,TAPPED://127.0.0.1:%d".formatted(driverPort, tapPort),
                "listener.security.protocol.map", "DRIVER:PLAINTEXT,TAPPED:PLAINTEXT,CONTROLLER:PLAINTEXT",
                "controller.listener.names", "CONTROLLER",
                "inter.broker.listener.name", "DRIVER",
                "log.dirs", site.folder() + "/data");
        Properties properties = new Properties();
        properties.putAll(settings.merge(TUNING, wiring));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            properties.store(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Map.of("server.properties", text.toString(ISO_8859_1));
    }

    @Override
    public Launch local(Site site, Programs programs) {
        String java = Launch.JAVA + " " + JVM_OPTIONS + " -Dorg.slf4j.simpleLogger.defaultLogLevel=warn ";
        return new Launch(
                java + "kafka.tools.StorageTool" + FORMAT + " && exec " + java + "kafka.Kafka \"$CONFIG\"",
                Map.of("CONFIG", site.folder() + "/server.properties"),
                programs.classPath(
                        List.of("org.apache.kafka:kafka_2.13:" + version(), "org.slf4j:slf4j-simple:1.7.36")));
    }

    @Override
    public String image() {
        return "apache/kafka:" + version();
    }

    @Override
    public Optional<String> lacksImage() {
        return Optional.of("apache/kafka begins at 3.7.0")
                .filter(why -> version().matches("([0-2]|3\\.[0-6])\\..*"));
    }

    @Override
    public Launch inContainer(Site site) {
        return new Launch(
                "/opt/kafka/bin/kafka-storage.sh" + FORMAT
                        + " && exec /opt/kafka/bin/kafka-server-start.sh \"$CONFIG\"",
                Map.of(
                        "KAFKA_JVM_PERFORMANCE_OPTS",
                        JVM_OPTIONS,
                        "KAFKA_HEAP_OPTS",
                        "-Xmx768m",
                        "CONFIG",
                        site.folder() + "/server.properties"));
    }

    /** Under the consumer and streams protocols, it is the server that sets it. */
    long sessionTimeoutMillis(String protocol) {
        return Long.parseLong(settings.config()
                .getOrDefault("group." + protocol + ".session.timeout.ms", "45000")
                .strip());
    }

    /** A Kafka server does not tell its version, so an image stands for its own. */
    String version() {
        return settings.image() != null ? settings.image() : Objects.requireNonNullElse(settings.version(), PINNED);
    }
}
