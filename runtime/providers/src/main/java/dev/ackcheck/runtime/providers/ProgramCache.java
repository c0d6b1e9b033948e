package dev.ackcheck.runtime.providers;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.CacheFolder;
import dev.ackcheck.runtime.spi.Obstacle;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;

/** The folders in the user's cache that servers are installed into. */
final class ProgramCache {
    private static final String COMPLETE = ".complete";

    private ProgramCache() {}

    static Optional<Path> existing(String name) {
        return Optional.of(CacheFolder.path().resolve(name)).filter(prefix -> Files.exists(prefix.resolve(COMPLETE)));
    }

    /** A file lock keeps processes apart, but throws for a second thread. */
    static synchronized Path filled(String name, IOConsumer<Path> install) {
        Path cache = CacheFolder.path();
        Path prefix = cache.resolve(name);
        Path complete = prefix.resolve(COMPLETE);
        try {
            Files.createDirectories(cache);
            // Another run may be installing the same thing.
            try (FileChannel lock = FileChannel.open(
                    cache.resolve("install.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                if (!Files.exists(complete)) {
                    install.accept(prefix);
                    Files.createFile(complete);
                }
            }
            return prefix;
        } catch (IOException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "Cannot write to " + cache + " (" + e + "). Set ACKCHECK_CACHE to a folder of yours.");
        }
    }
}
