package dev.ackcheck.brokers.resp;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.brokers.os.SearchPath;
import dev.ackcheck.brokers.spi.Programs;
import dev.ackcheck.brokers.spi.Recipe;
import dev.ackcheck.brokers.spi.ServerSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A single server that writes to disk only before a stop. */
public record RedisRecipe(ServerSettings settings, int port) implements Recipe {
    private static final String PINNED = "8.8.0";
    private static final String SCRIPT = "exec redis-server \"$FOLDER/redis.conf\"";

    @Override
    public List<Integer> ports() {
        return List.of(port);
    }

    @Override
    public Map<String, String> files(Site site) {
        // A container's published port does not look like loopback to the server.
        Map<String, String> wiring = Map.of(
                "bind", site.bindAddress(), "port", Integer.toString(port), "protected-mode", "no", "daemonize", "no");
        return Map.of(
                "redis.conf",
                settings.merge(Map.of("save", "\"\""), wiring).entrySet().stream()
                        .map(entry -> entry.getKey() + " " + entry.getValue() + "\n")
                        .collect(joining()));
    }

    @Override
    public Launch local(Site site, Programs programs) {
        Path bin = programs.folderOf(new Programs.Native(
                "redis-server",
                List.of("redis-server", "--version"),
                requireNonNullElse(settings.version(), ""),
                version(),
                List.of()));
        return new Launch(SCRIPT, Map.of("PATH", bin + ":" + SearchPath.value(), "FOLDER", site.folder()));
    }

    @Override
    public String image() {
        return "redis:" + version();
    }

    @Override
    public Launch inContainer(Site site) {
        return new Launch(SCRIPT, Map.of("FOLDER", site.folder()));
    }

    private String version() {
        return requireNonNullElse(settings.version(), PINNED);
    }
}
