package dev.ackcheck.scan.project;

import dev.ackcheck.scan.syntax.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Lists the files that count. Tests, scripts, vendored and built code do not, and links are not followed. */
final class Listing {
    static final String MANIFEST = "package\\.json|pom\\.xml|build\\.gradle(\\.kts)?|go\\.mod|pyproject\\.toml"
            + "|requirements\\.txt|Pipfile|setup\\.py|Gemfile|.*\\.csproj";

    private static final String ASIDE =
            "\\..*|node_modules|vendor|vendored|third[_-]?party|bower_components|swagger-ui|site-packages"
                    + "|venv|__\\w+__|tests?|specs?|testdata|testing|test[_-]?(utils?|helpers?)|fixtures?|mocks?|e2e|cypress|scripts?"
                    + "|migrations?|migrate|.*[._-]\\w*tests?|ackcheck-results";
    private static final String BUILT = "target|build|dist|out|obj|coverage|tmp";
    private static final String TEST_FILE =
            ".*([._-](test|spec|mock|stories)|[.-](min|bundle)|\\.d|\\.pb|_pb2|\\.Designer)\\.\\w+"
                    + "|(test_.*|conftest|tests)\\.py|wire\\.go|.*[a-z0-9](Tests?|IT)\\.(java|kt|cs)";

    private final List<String> files = new ArrayList<>();
    private final Map<String, String> unread;

    private Listing(Map<String, String> unread) {
        this.unread = unread;
    }

    static List<String> of(Path root, Map<String, String> unread) {
        Listing listing = new Listing(unread);
        listing.walk(root, "");
        return listing.files;
    }

    private void walk(Path folder, String prefix) {
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            unread.put(prefix, "the folder cannot be listed");
            return;
        }
        boolean builds = entries.stream().anyMatch(entry -> Words.is(nameOf(entry), MANIFEST));
        // There a folder is a package, whatever its name.
        boolean packages = Words.has(prefix, "(^|/)src/main/");
        for (Path entry : entries) {
            String name = nameOf(entry);
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                if (packages
                        || !(Words.is(name.toLowerCase(Locale.ROOT), ASIDE) || (builds && Words.is(name, BUILT)))) {
                    walk(entry, prefix + name + "/");
                }
            } else if (!Words.is(name, TEST_FILE) && Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                files.add(prefix + name);
            }
        }
    }

    private static String nameOf(Path entry) {
        return entry.getFileName().toString();
    }
}
