package dev.ackcheck.runtime.providers;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.Server;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.testcontainers.utility.DockerImageName;
import org.testcontainers.utility.ImageNameSubstitutor;

/** Runs the same recipes in containers. */
final class ContainersProvider implements Provider {
    static final String NAME = "containers";

    private final Engine engine;
    private final @Nullable Provider fallback;
    private final Consumer<String> progress;
    private final Map<String, Optional<String>> lacking = new ConcurrentHashMap<>();

    /** The fallback, if there is one, starts a server whose default image cannot be had. */
    ContainersProvider(Engine engine, @Nullable Provider fallback, Consumer<String> progress) {
        this.engine = engine;
        this.fallback = fallback;
        this.progress = progress;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Server start(Recipe recipe) {
        String own = recipe.settings().image();
        String image = fullName(own == null ? recipe.image() : own);
        Optional<String> why = (own == null ? recipe.lacksImage() : Optional.<String>empty())
                .or(() -> lacking.computeIfAbsent(image, missing -> Pull.ifMissing(engine, missing, progress)));
        if (why.isEmpty()) {
            return Container.start(engine, recipe, image);
        }
        String words = "The image " + image + " cannot be had: " + why.get() + ".";
        if (fallback == null || own != null) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    words + " Check broker.image and broker.version, or the engine's access to its registry"
                            + (own == null ? ", or use --provider local." : "."));
        }
        progress.accept(words + " Going on with the local provider.");
        return fallback.start(recipe);
    }

    /** With the prefix of a mirror, where Testcontainers' settings name one. */
    private static String fullName(String image) {
        try {
            return ImageNameSubstitutor.instance()
                    .apply(DockerImageName.parse(image))
                    .asCanonicalNameString();
        } catch (IllegalArgumentException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE, image + " is no image's name. Correct broker.image or broker.version.");
        }
    }
}
