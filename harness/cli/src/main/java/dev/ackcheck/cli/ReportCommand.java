package dev.ackcheck.cli;

import dev.ackcheck.brokers.spi.Advice;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.oracles.check.Mechanism;
import dev.ackcheck.reports.BadInputException;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.nightly.Rejudging;
import dev.ackcheck.reports.nightly.SavedRuns;
import dev.ackcheck.reports.nightly.Shard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Merges results folders, judges their histories again, and writes the reports. It starts no broker. */
@CommandLine.Command(
        name = "report",
        description = "Merges shards, judges saved histories again, and writes the reports.",
        sortOptions = false)
final class ReportCommand implements Callable<Integer> {
    @CommandLine.Parameters(paramLabel = "DIR", arity = "1..*", description = "A results folder.")
    private List<Path> folders = new ArrayList<>();

    @CommandLine.Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the reports go. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("ackcheck-results");

    @CommandLine.Mixin
    private Conclusion conclusion = new Conclusion();

    @CommandLine.Option(names = "--verbose", description = "Lists every play.")
    private boolean verbose;

    @Override
    public Integer call() throws IOException {
        Problems problems = new Problems();
        conclusion.check(problems, false);
        Optional<SavedRuns> saved = problems.attempt(() -> SavedRuns.open(folders));
        Optional<ResultsFile> judged =
                saved.flatMap(runs -> problems.attempt(() -> runs.judgeAgain(new BrokersCounsel())));
        if (folders.size() > 1
                && folders.stream().anyMatch(folder -> folder.toAbsolutePath()
                        .normalize()
                        .equals(out.toAbsolutePath().normalize()))) {
            problems.add(out + ": this is one of the folders to merge. Give --out another.");
        }
        if (problems.stopRunInto(out)) {
            return ExitCode.BAD_INPUT;
        }
        saved.orElseThrow().copyHistoriesTo(out);
        Files.deleteIfExists(out.resolve(Shard.NAME));
        return conclusion.conclude(judged.orElseThrow(), out, verbose);
    }

    private static final class BrokersCounsel implements Rejudging.Counsel {
        private final Map<String, BrokerType> types = BrokerType.installed();

        @Override
        public String rule(Result result, @Nullable Mechanism mechanism) {
            return advice(result, "", mechanism).rule();
        }

        @Override
        public String fix(Result result, String client, @Nullable Mechanism mechanism) {
            return advice(result, client, mechanism).fix();
        }

        private Advice advice(Result result, String client, @Nullable Mechanism mechanism) {
            return typeOf(result)
                    .advice(result.oracle(), String.valueOf(result.broker().version()), client, mechanism);
        }

        private BrokerType typeOf(Result result) {
            return BrokerType.named(result.broker().type(), types)
                    .orElseThrow(() -> new BadInputException(
                            result.id(),
                            "this release has no broker " + result.broker().type(),
                            "Use the release that wrote it"));
        }
    }
}
