package dev.ackcheck.brokers.rabbitmq;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A single node on loopback, with the management API that creates virtual hosts quickly. */
record RabbitRecipe(ServerSettings settings, int amqpPort, int managementPort) implements Recipe {
    private static final String PINNED = "4.2.5";

    // With an epmd of its own already up, neither the server nor its tool starts a daemon that outlives it.
    private static final String OWN_EPMD = """
            epmd &
            until epmd -names >/dev/null 2>&1; do kill -0 $! || exit 1; sleep 0.02; done
            """;

    // The scripts leave their own path unquoted, so where that has a space they are run from the server's folder.
    private static final String THROUGH_A_LINK = """
            [ -d rabbitmq ] || { mkdir rabbitmq && ln -s "$INSTALLED"/* rabbitmq && rm rabbitmq/sbin && cp -R "$INSTALLED/sbin" rabbitmq; } || exit
            echo 'SYS_PREFIX=$HOME SASL_BOOT_FILE=start_sasl BOOT_MODULE=rabbit' >rabbitmq/sbin/rabbitmq-defaults
            exec rabbitmq/sbin/rabbitmq-server
            """;

    @Override
    public List<Integer> ports() {
        return List.of(amqpPort, managementPort);
    }

    @Override
    public Map<String, String> files(Site site) {
        Map<String, String> tuning = Map.of("log.console", "true", "log.console.level", "warning", "log.file", "false");
        Map<String, String> wiring = Map.of(
                "listeners.tcp.default",
                site.bindAddress() + ":" + amqpPort,
                "management.tcp.ip",
                site.bindAddress(),
                "management.tcp.port",
                Integer.toString(managementPort),
                "loopback_users.guest",
                "false");
        String conf = settings.merge(tuning, wiring).entrySet().stream()
                .map(entry -> entry.getKey() + " = " + entry.getValue() + "\n")
                .collect(joining());
        // The consumer timeout is checked on this tick, which is a minute by default.
        return Map.of(
                "advanced.config",
                "[{rabbit, [{channel_tick_interval, 100}]}].\n",
                "rabbitmq.conf",
                conf,
                "enabled_plugins",
                "[rabbitmq_management].\n");
    }

    @Override
    public Launch local(Site site, Programs programs) {
        Path bin = programs.folderOf(new Programs.Native(
                "rabbitmq-server",
                List.of(
                        "/bin/sh",
                        "-c",
                        "export ERL_EPMD_ADDRESS=127.0.0.1 ERL_EPMD_PORT=" + FreePorts.next() + "\n" + OWN_EPMD
                                + "rabbitmqctl version"),
                Objects.requireNonNullElse(settings.version(), "4"),
                version(),
                // Debian's wrapper on PATH switches to the system's own node.
                List.of("/usr/lib/rabbitmq/bin")));
        Map<String, String> env = new HashMap<>(fileSettings(site));
        env.put("PATH", bin + ":" + SearchPath.value());
        env.put("RABBITMQ_CONF_ENV_FILE", site.folder() + "/none");

        env.put("RABBITMQ_MNESIA_BASE", site.folder() + "/data");
        env.put("RABBITMQ_LOG_BASE", site.folder() + "/log");
        env.put("RABBITMQ_NODENAME", "ackcheck@localhost");
        env.put("RABBITMQ_DIST_PORT", Integer.toString(FreePorts.next()));
        env.put("ERL_EPMD_ADDRESS", site.bindAddress());
        env.put("ERL_EPMD_PORT", Integer.toString(FreePorts.next()));
        env.put("RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS", "-kernel inet_dist_use_interface {127,0,0,1}");
        Path scripts = bin.resolveSibling("lib/rabbitmq");
        if (bin.toString().contains(" ") && Files.isDirectory(scripts.resolve("sbin"))) {
            env.put("INSTALLED", scripts.toString());
            return new Launch(OWN_EPMD + THROUGH_A_LINK, env);
        }
        return new Launch(OWN_EPMD + "exec rabbitmq-server", env);
    }

    @Override
    public String image() {
        return "rabbitmq:" + version() + "-management";
    }

    @Override
    public Launch inContainer(Site site) {
        return new Launch("exec docker-entrypoint.sh rabbitmq-server", fileSettings(site));
    }

    long consumerTimeoutMillis() {
        return Long.parseLong(
                settings.config().getOrDefault("consumer_timeout", "1800000").strip());
    }

    String defaultQueueType() {
        return settings.config().getOrDefault("default_queue_type", "classic").strip();
    }

    private String version() {
        return Objects.requireNonNullElse(settings.version(), PINNED);
    }

    private static Map<String, String> fileSettings(Site site) {
        return Map.of(
                "RABBITMQ_CONFIG_FILE",
                site.folder() + "/rabbitmq.conf",
                "RABBITMQ_ADVANCED_CONFIG_FILE",
                site.folder() + "/advanced.config",
                "RABBITMQ_CONFIG_FILES",
                site.folder() + "/conf.d",
                "RABBITMQ_ENABLED_PLUGINS_FILE",
                site.folder() + "/enabled_plugins");
    }
}
