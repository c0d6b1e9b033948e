package dev.ackcheck.runtime.resp;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A single Redis or Valkey server that writes to disk only before a stop. */
public record RedisRecipe(ServerSettings settings, int port) implements Recipe {
    private static final String PINNED_REDIS = "8.8.0";
    private static final String PINNED_VALKEY = "9.1.0";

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
        Path bin = programs.folderOf(
                new Programs.Native(program(), List.of(program(), "--version"), asked(), version(), List.of()));
        return new Launch(script(""), Map.of("PATH", bin + ":" + SearchPath.value(), "FOLDER", site.folder()));
    }

    @Override
    public String image() {
        return (valkey() ? "valkey/valkey:" : "redis:") + version();
    }

    /** The official entry point leaves root, and loads the modules that Redis 8 comes with. */
    @Override
    public Launch inContainer(Site site) {
        return new Launch(script("$(command -v docker-entrypoint.sh) "), Map.of("FOLDER", site.folder()));
    }

    private String version() {
        String pinned = valkey() ? PINNED_VALKEY : PINNED_REDIS;
        return asked().isEmpty() ? pinned : asked();
    }

    /** The number in {@code broker.version}; empty where it has none. */
    private String asked() {
        return requireNonNullElse(settings.version(), "").replaceFirst("^(redis|valkey)(-|$)", "");
    }

    private boolean valkey() {
        return requireNonNullElse(settings.version(), "").matches("valkey(-.*)?");
    }

    private String program() {
        return valkey() ? "valkey-server" : "redis-server";
    }

    private String script(String wrapper) {
        return "exec " + wrapper + program() + " \"$FOLDER/redis.conf\"";
    }

    public static Signs signs(String library) {
        return new Signs(
                "redis",
                "redis://",
                6379,
                "redis|valkey",
                library,
                List.of("REDIS_URL", "SPRING_DATA_REDIS_URL"),
                "redis|valkey");
    }

    /** Spring Boot 2 has the shorter prefix. */
    public static Map<String, String> frameworkVariables(String url) {
        return Map.of(
                "SPRING_DATA_REDIS_URL", url, "SPRING_REDIS_URL", url, "QUARKUS_REDIS_HOSTS", url, "REDIS_URI", url);
    }
}
