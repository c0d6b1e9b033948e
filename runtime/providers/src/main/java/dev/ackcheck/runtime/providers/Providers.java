package dev.ackcheck.runtime.providers;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.CacheFolder;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Provider;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses a provider. */
public final class Providers {
    public static final List<String> NAMES = List.of(ContainersProvider.NAME, LocalProvider.NAME);

    /** Any of these can fetch a local server. */
    public static final List<String> CONDA_TOOLS = List.of("micromamba", "mamba", "conda");

    private Providers() {}

    /** For what runs on this machine under either provider. */
    public static Programs programs(Consumer<String> progress) {
        return new LocalPrograms(progress);
    }

    /** The named provider; with no name, containers if an engine answers, and local otherwise. */
    public static Provider choose(@Nullable String name, Consumer<String> progress) {
        if (LocalProvider.NAME.equals(name)) {
            return new LocalProvider(progress);
        }
        Optional<Engine> engine = Engine.find();
        if (engine.isPresent()) {
            return new ContainersProvider(engine.get(), name == null ? new LocalProvider(progress) : null, progress);
        }
        if (name != null) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE, "No Docker engine answers. Start one, or use --provider local.");
        }
        return new LocalProvider(progress);
    }

    public static boolean engineAnswers() {
        return engineHost().isPresent();
    }

    /** Where the ports of the engine that answers are. */
    public static Optional<String> engineHost() {
        return Engine.find().map(Engine::host);
    }

    /** Where fetched servers are kept. */
    public static Path cache() {
        return CacheFolder.path();
    }
}
