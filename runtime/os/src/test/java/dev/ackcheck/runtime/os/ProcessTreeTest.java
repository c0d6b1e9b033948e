package dev.ackcheck.runtime.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessTreeTest {
    private final List<String> lines = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    @Test
    void killsChildrenAndOrphansThatIgnoreSigterm() {
        String script = "trap '' TERM; (sleep 600 & echo $!); sleep 600 & echo $!; wait";
        try (ProcessTree tree = start(script, null)) {
            Awaitility.await().until(() -> lines.size() == 2);
            assertThat(tree.alive()).isTrue();
            assertThat(lines).allMatch(ProcessTreeTest::runs);
        }

        Awaitility.await().until(() -> lines.stream().noneMatch(ProcessTreeTest::runs));
    }

    @Test
    void passesArgumentsAsTextAndOnlyTheGivenEnvironment() {
        List<String> argv =
                List.of("/bin/sh", "-c", "echo \"$1 $GIVEN ${HOME:-homeless}\"; exit 7", "sh", "$(echo no) 'x");

        OptionalInt exit = ProcessTree.run(
                argv, folder, Map.of("GIVEN", "yes"), new Output(null, lines::add), Duration.ofMinutes(1));

        assertThat(exit).hasValue(7);
        assertThat(lines).containsExactly("$(echo no) 'x yes homeless");
    }

    @Test
    void keepsABoundedPartOfAFloodAndStillSeesItsEnd() throws IOException {
        Path log = folder.resolve("log");
        try (ProcessTree tree = start("head -c 20000000 /dev/zero | tr '\\0' x; printf '\\nlast'", log)) {
            Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> !tree.alive());
        }

        assertThat(lines).extracting(String::length).containsExactly(64 * 1024, 4);
        assertThat(Files.size(log)).isLessThan(17L << 20);
    }

    @Test
    void aScratchFolderGoesWithItsContent() {
        Path path;
        try (ScratchFolder scratch = new ScratchFolder()) {
            path = scratch.path();
            assertThat(scratch.write("file", new byte[1])).exists();
        }

        assertThat(path).doesNotExist();
    }

    private ProcessTree start(String script, Path log) {
        return ProcessTree.start(
                List.of("/bin/sh", "-c", script),
                folder,
                System.getenv(),
                ProcessTree.NO_INPUT,
                // Scheduling decides whether output counts as a flood, in which only the needed lines are told.
                new Output(log, lines::add, line -> true));
    }

    private static boolean runs(String pid) {
        return ProcessHandle.of(Long.parseLong(pid))
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}
