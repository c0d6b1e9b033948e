package dev.ackcheck.trial.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.spi.Waiting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class FootprintTest {
    @TempDir
    Path folder;

    @Test
    void onlyWhatIsWrittenOrLockedOutsideCounts() throws IOException {
        Path cache = Files.createDirectory(folder.resolve("cache"));
        String script =
                "touch read lock; exec 3>state.db 4>app.log 5>cache/list 6<read 7<lock; flock 7; touch open; exec sleep 600";
        try (ProcessTree tree = ProcessTree.start(
                List.of("/bin/sh", "-c", script), folder, System.getenv(), ProcessTree.NO_INPUT, Output.unsaved())) {
            Waiting.soon().until(() -> Files.exists(folder.resolve("open")));

            assertThat(new Footprint(tree.members(), List.of()).outside(List.of(cache, folder.resolve("absent"))))
                    .containsExactlyInAnyOrder(
                            "the file " + folder.toRealPath() + "/state.db",
                            "the file " + folder.toRealPath() + "/lock");
        }
    }
}
