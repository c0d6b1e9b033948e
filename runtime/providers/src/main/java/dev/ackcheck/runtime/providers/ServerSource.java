package dev.ackcheck.runtime.providers;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Recipe;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where a broker's server would come from, on each provider. Finding out starts no server.
 *
 * @param version of the local server, or null where only installing it will tell
 */
public record ServerSource(@Nullable String version, String local, String image) {
    private static final Recipe.Site NOWHERE = new Recipe.Site("127.0.0.1", "");

    public static ServerSource of(Recipe recipe) {
        Survey survey = new Survey(recipe.image());
        recipe.local(NOWHERE, survey);
        return requireNonNull(survey.found);
    }

    /** Fetches what the local provider would fetch on first use. */
    public static void install(Recipe recipe, Consumer<String> progress) {
        recipe.local(NOWHERE, new LocalPrograms(progress));
    }

    /** Notes what a recipe asks for, and fetches nothing. */
    private static final class Survey implements Programs {
        private final String image;
        private @Nullable ServerSource found;

        Survey(String image) {
            this.image = image;
        }

        @Override
        public String classPath(List<String> coordinates) {
            String server = coordinates.get(0);
            int version = server.lastIndexOf(':');
            found = new ServerSource(server.substring(version + 1), "Maven: " + server.substring(0, version), image);
            return "";
        }

        @Override
        public Path folderOf(Native program) {
            Optional<Path> folder = new NativePrograms(step -> {}).present(program);
            String origin = program.condaVersion() == null ? "the system's apt sources" : "conda-forge";
            found = folder.map(bin -> new ServerSource(
                            NativePrograms.versionIn(program, bin).orElse(null),
                            bin.resolve(program.name()).toString(),
                            image))
                    .orElse(new ServerSource(
                            program.condaVersion(), "missing: " + program.name() + ", to come from " + origin, image));
            return folder.orElse(Path.of(""));
        }
    }
}
