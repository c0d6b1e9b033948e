package dev.ackcheck.benchmark;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Keeps every core busy, with a spinning process for each, until it is closed. */
final class BusyCores implements AutoCloseable {
    private final List<ProcessTree> spinners;

    BusyCores(boolean wanted) {
        spinners = Stream.generate(() -> ProcessTree.start(
                        List.of("/bin/sh", "-c", "while :; do :; done"),
                        Path.of("/"),
                        Map.of(),
                        ProcessTree.NO_INPUT,
                        Output.unsaved()))
                .limit(wanted ? Runtime.getRuntime().availableProcessors() : 0)
                .toList();
    }

    @Override
    public void close() {
        spinners.forEach(ProcessTree::close);
    }
}
