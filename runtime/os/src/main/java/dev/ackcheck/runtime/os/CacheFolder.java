package dev.ackcheck.runtime.os;

import java.nio.file.Path;
import java.util.Map;

/** Where Ackcheck keeps what outlasts a run. */
public final class CacheFolder {
    private CacheFolder() {}

    public static Path path() {
        Map<String, String> env = System.getenv();
        String caches = env.getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache");
        return Path.of(env.getOrDefault("ACKCHECK_CACHE", caches + "/ackcheck")).toAbsolutePath();
    }
}
