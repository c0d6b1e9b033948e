package dev.ackcheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    @Test
    void aPipeGetsOnePlainLineForEachStep() {
        assertThat(show(false).lines()).containsExactly("  one", "  two");
    }

    @Test
    void aTerminalGetsOneLineThatIsRedrawnAndThenCleared() {
        assertThat(show(true)).contains("one", "two").doesNotContain("\n").endsWith("\r\u001b[K");
    }

    private String show(boolean terminal) {
        Progress progress = new Progress(new PrintStream(screen, true, UTF_8), terminal);
        progress.step("one");
        progress.step("\u001b[31mtwo");
        progress.finish();
        return screen.toString(UTF_8);
    }
}
