package dev.ackcheck.isolation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;

/** Jars as files, named by their content. Each appears whole or not at all, so builds can share it with no lock. */
record JarCache(Path folder) {
    private static final int KEY_BYTES = 12;

    /** Beside the servers that the engine installs. */
    static Path usualFolder() {
        Map<String, String> env = System.getenv();
        String caches = env.getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache");
        return Path.of(env.getOrDefault("ACKCHECK_CACHE", caches + "/ackcheck"), "jars")
                .toAbsolutePath();
    }

    static JarCache in(Path folder) {
        try {
            Files.createDirectories(folder);
            return new JarCache(folder);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    Path store(String name, byte[] content) {
        Path jar = folder.resolve(keyOf(content) + "-" + name);
        try {
            // A crash of the machine can leave a short file under the final name.
            if (!Files.isRegularFile(jar) || Files.size(jar) != content.length) {
                write(jar, content);
            }
            return jar;
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    private void write(Path jar, byte[] content) throws IOException {
        Path draft = folder.resolve(UUID.randomUUID() + ".part");
        try {
            Files.move(Files.write(draft, content), jar, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static LoadFailure unwritable(Path folder, IOException e) {
        return new LoadFailure("Cannot write to " + folder + " (" + e + "). Set ACKCHECK_CACHE to a folder of yours.");
    }

    private static String keyOf(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content), 0, KEY_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256.", e);
        }
    }
}
