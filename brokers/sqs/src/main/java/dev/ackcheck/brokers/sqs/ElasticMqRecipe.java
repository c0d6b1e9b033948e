package dev.ackcheck.brokers.sqs;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** ElasticMQ with one port. It builds queue URLs from the Host header, so those that a target gets name the tap. */
record ElasticMqRecipe(ServerSettings settings, int port) implements Recipe {
    static final String ACCOUNT = "000000000000";
    static final String REGION = "us-east-1";
    private static final String PINNED = "1.7.1";
    private static final String FILE = "elasticmq.conf";
    private static final String JVM_OPTIONS = "-Xmx768m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";
    // More threads than this only get in each other's way, since one actor has each queue.
    private static final Map<String, String> TUNING = Map.of(
            "pekko.actor.default-dispatcher.fork-join-executor.parallelism-min", "2",
            "pekko.actor.default-dispatcher.fork-join-executor.parallelism-max", "2",
            "pekko.actor.default-dispatcher.throughput", "100");

    @Override
    public List<Integer> ports() {
        return List.of(port);
    }

    @Override
    public Map<String, String> files(Site site) {
        Map<String, String> wiring = Map.of(
                "node-address.host", "\"*\"",
                "node-address.context-path", "\"\"",
                "generate-node-address", "false",
                "rest-sqs.bind-hostname", '"' + site.bindAddress() + '"',
                "rest-sqs.bind-port", Integer.toString(port),
                "rest-sqs.sqs-limits", "strict",
                "rest-stats.enabled", "false",
                "aws.region", REGION,
                "aws.accountId", '"' + ACCOUNT + '"');
        // The last line wins, and a key has many spellings.
        String lines = settings.merge(TUNING, wiring).entrySet().stream()
                .sorted(Comparator.comparing(setting -> wiring.containsKey(setting.getKey())))
                .map(setting -> setting.getKey() + " = " + setting.getValue() + "\n")
                .collect(joining());
        return Map.of(FILE, "include classpath(\"application.conf\")\n" + lines);
    }

    @Override
    public Launch local(Site site, Programs programs) {
        return new Launch(
                "exec " + Launch.JAVA + " " + JVM_OPTIONS + " -Dconfig.file=\"$CONFIG\" org.elasticmq.server.Main",
                Map.of("CONFIG", site.folder() + "/" + FILE),
                programs.classPath(List.of("org.elasticmq:elasticmq-server_2.13:" + version())));
    }

    @Override
    public String image() {
        return "softwaremill/elasticmq:" + version();
    }

    /** The image's entry point ignores the script and names a file of its own, which only _JAVA_OPTIONS overrides. */
    @Override
    public Launch inContainer(Site site) {
        return new Launch(
                "exec java -jar /opt/elasticmq/elasticmq-server.jar",
                Map.of("_JAVA_OPTIONS", JVM_OPTIONS + " -Dconfig.file=" + site.folder() + "/" + FILE));
    }

    /** The server does not tell its version, so an image stands for its own. */
    String version() {
        return settings.image() != null ? settings.image() : requireNonNullElse(settings.version(), PINNED);
    }
}
