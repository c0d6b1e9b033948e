package dev.ackcheck.brokers.nats;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A single server with JetStream on. */
record NatsRecipe(ServerSettings settings, int port) implements Recipe {
    private static final String PINNED = "2.10.27";
    private static final String SCRIPT = "exec nats-server -c \"$FOLDER/nats.conf\" -js -sd \"$FOLDER/store\"";

    @Override
    public List<Integer> ports() {
        return List.of(port);
    }

    @Override
    public Map<String, String> files(Site site) {
        Map<String, String> wiring = Map.of(
                "listen", "\"" + site.bindAddress() + ":" + port + "\"",
                "host", "\"" + site.bindAddress() + "\"",
                "port", Integer.toString(port));
        return Map.of(
                "nats.conf",
                settings.merge(Map.of(), wiring).entrySet().stream()
                        .map(entry -> entry.getKey() + ": " + entry.getValue() + "\n")
                        .collect(joining()));
    }

    @Override
    public Launch local(Site site, Programs programs) {
        Path bin = programs.folderOf(new Programs.Native(
                "nats-server",
                List.of("nats-server", "--version"),
                requireNonNullElse(settings.version(), "2"),
                null,
                List.of()));
        return new Launch(SCRIPT, Map.of("PATH", bin + ":" + SearchPath.value(), "FOLDER", site.folder()));
    }

    /** The plain image has no shell. */
    @Override
    public String image() {
        return "nats:" + requireNonNullElse(settings.version(), PINNED) + "-alpine";
    }

    @Override
    public Launch inContainer(Site site) {
        return new Launch(SCRIPT, Map.of("FOLDER", site.folder()));
    }
}
