package dev.ackcheck.cli;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.formats.Formats;
import dev.ackcheck.reports.html.HtmlReport;
import dev.ackcheck.reports.nightly.BaselineFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options about a baseline, and the end of a command: the reports, the closing text and the exit code. */
final class Conclusion {
    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Fails only on what is new or has become inconclusive.")
    private @Nullable Path compareWith;

    @Option(
            names = "--write-baseline",
            paramLabel = "FILE",
            description = "Records what is confirmed or inconclusive now.")
    private @Nullable Path writeTo;

    private @Nullable BaselineFile baseline;
    private BaselineFile overwritten = BaselineFile.NONE;

    void check(Problems problems, boolean oneShard) {
        Path compared = compareWith;
        if (compared != null) {
            baseline = problems.attempt(() -> BaselineFile.read(compared)).orElse(null);
        }
        Path written = writeTo;
        if (written == null) {
            return;
        }
        if (oneShard) {
            problems.add(
                    "--write-baseline cannot go with --shard. Give it to ackcheck report, which merges the shards.");
        } else if (Files.exists(written)) {
            overwritten = problems.attempt(() -> BaselineFile.read(written)).orElse(BaselineFile.NONE);
        } else if (!Files.isWritable(requireNonNull(written.toAbsolutePath().getParent()))) {
            problems.add(
                    written + ": the baseline cannot be written here. Name a file in a folder of yours that exists.");
        }
    }

    int conclude(ResultsFile run, Path out, boolean verbose) throws IOException {
        BaselineFile against = baseline;
        if (writeTo != null) {
            BaselineFile updated = overwritten.updatedWith(run.results());
            Json.save(updated, writeTo);
            against = Objects.requireNonNullElse(against, updated);
        }
        Formats.write(run, against, out);
        if (!run.results().isEmpty()) {
            System.out.print(ConsoleReport.closing(run, out, verbose));
            System.out.println("Report: " + out.resolve(HtmlReport.NAME));
        }
        if (against != null) {
            List<String> changes = against.changes(run.results());
            System.out.println(ConsoleReport.plain("Against the baseline:"
                    + (changes.isEmpty() ? " no change." : "\n  " + String.join("\n  ", changes))));
        }
        return ExitCode.of(
                run.results(), run.blocksNamedOracle(), Objects.requireNonNullElse(against, BaselineFile.NONE));
    }
}
