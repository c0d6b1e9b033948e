package dev.ackcheck.isolation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestEngine;

/** The real engine, from the jars inside this one. It is loaded once and kept, since a build makes many launchers. */
final class EmbeddedEngine {
    private static final String ENGINE = "dev.ackcheck.engine.AckcheckEngine";

    private static @Nullable TestEngine loaded;

    private EmbeddedEngine() {}

    static synchronized TestEngine get() {
        if (loaded == null) {
            loaded = load(JarCache.usualFolder());
        }
        return loaded;
    }

    static TestEngine load(Path cacheFolder) {
        JarCache cache = JarCache.in(cacheFolder);
        try {
            List<URL> jars = new ArrayList<>();
            for (String entry : new String(read("classpath"), UTF_8).strip().split(":", -1)) {
                Path jar = cache.store(entry.substring(entry.indexOf('/') + 1), read(entry));
                jars.add(jar.toUri().toURL());
            }
            // A plain loader of files, since the engine hands its own class path to child JVMs.
            ClassLoader loader = new URLClassLoader(
                    "ackcheck", jars.toArray(URL[]::new), new SharedClasses(EmbeddedEngine.class.getClassLoader()));
            return loader.loadClass(ENGINE)
                    .asSubclass(TestEngine.class)
                    .getConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new LoadFailure("The ackcheck-junit jar is incomplete (" + e
                    + "). Fetch it again, or in a checkout build it with mvn package.");
        }
    }

    private static byte[] read(String resource) throws IOException {
        try (InputStream content = EmbeddedEngine.class.getResourceAsStream(resource)) {
            if (content == null) {
                throw new FileNotFoundException(resource);
            }
            return content.readAllBytes();
        }
    }
}
