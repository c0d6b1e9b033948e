package dev.ackcheck.runtime.spi;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How to run one server on either provider. Its settings and its ports are the same on both. */
public interface Recipe {
    ServerSettings settings();

    /** Reachable on 127.0.0.1 once it runs. */
    List<Integer> ports();

    /** The configuration files, by name within the site's folder. */
    Map<String, String> files(Site site);

    Launch local(Site site, Programs programs);

    String image();

    /** Why its makers have no such image, where that is known. */
    default Optional<String> lacksImage() {
        return Optional.empty();
    }

    Launch inContainer(Site site);

    /** Where the server runs: the address to bind, and a folder of its own. */
    record Site(String bindAddress, String folder) {}

    /**
     * A script for {@code /bin/sh}. Paths go in the environment, so that they stay text.
     *
     * @param classPath of a local server on a JVM, which its script starts with {@link #JAVA}
     */
    record Launch(
            String script,
            Map<String, String> env,
            @Nullable String classPath) {
        public static final String JAVA = "\"$JAVA\" \"$CLASS_DATA\" -Djava.io.tmpdir=\"$HOME\"";

        public Launch(String script, Map<String, String> env) {
            this(script, env, null);
        }
    }
}
