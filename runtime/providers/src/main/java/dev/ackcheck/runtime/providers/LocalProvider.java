package dev.ackcheck.runtime.providers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.Server;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Runs servers as child processes. */
final class LocalProvider implements Provider {
    static final String NAME = "local";

    private final Programs programs;

    LocalProvider(Consumer<String> progress) {
        programs = new LocalPrograms(progress);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Server start(Recipe recipe) {
        if (recipe.settings().image() != null) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "broker.image needs a Docker engine, and this run is on the local provider. Use broker.version instead.");
        }
        ScratchFolder folder = new ScratchFolder();
        try {
            Recipe.Site site = new Recipe.Site("127.0.0.1", folder.path().toString());
            recipe.files(site).forEach((name, text) -> folder.write(name, text.getBytes(UTF_8)));
            Recipe.Launch launch = recipe.local(site, programs);
            // Nothing of the user's own broker set-up, such as RABBITMQ_*, may reach a scratch server.
            Map<String, String> env =
                    new HashMap<>(Map.of("PATH", SearchPath.value(), "HOME", site.folder(), "LANG", "C.UTF-8"));
            env.putAll(launch.env());
            return new LocalServer(launch, env, folder);
        } catch (RuntimeException e) {
            folder.close();
            throw e;
        }
    }
}
