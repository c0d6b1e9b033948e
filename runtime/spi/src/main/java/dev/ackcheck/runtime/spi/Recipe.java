package dev.ackcheck.runtime.spi;

import java.util.List;
import java.util.Map;

/** How to run one server on either provider. Its settings and its ports are the same on both. */
public interface Recipe {
    ServerSettings settings();

    /** Reachable on 127.0.0.1 once it runs. */
    List<Integer> ports();

    /** The configuration files, by name within the site's folder. */
    Map<String, String> files(Site site);

    Launch local(Site site, Programs programs);

    String image();

    Launch inContainer(Site site);

    /** Where the server runs: the address to bind, and a folder of its own. */
    record Site(String bindAddress, String folder) {}

    /** A script for {@code /bin/sh}. Paths go in the environment, so that they stay text. */
    record Launch(String script, Map<String, String> env) {}
}
