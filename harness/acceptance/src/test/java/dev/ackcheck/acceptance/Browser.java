package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.SearchPath;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Assumptions;

/** A real Chromium, which can reach no host. */
final class Browser {
    private Browser() {}

    /** The page once it has loaded. The test is skipped where there is no browser. */
    static String dom(Path page, Path folder) {
        Path chromium = SearchPath.find("chromium").orElseGet(() -> Assumptions.abort("No chromium is on PATH."));
        StringBuffer dom = new StringBuffer();

        List<String> argv = new ArrayList<>(List.of(
                chromium.toString(),
                "--headless",
                "--disable-gpu",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium does not start as root with its sandbox.
            argv.add(1, "--no-sandbox");
        }

        OptionalInt exit =
                ProcessTree.run(argv, folder, System.getenv(), new Output(null, dom::append), Duration.ofMinutes(2));

        assertThat(exit).hasValue(0);
        return dom.toString();
    }
}
