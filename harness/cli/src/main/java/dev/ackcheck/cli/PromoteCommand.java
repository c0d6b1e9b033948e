package dev.ackcheck.cli;

import dev.ackcheck.engine.Parameters;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.formats.Formats;
import dev.ackcheck.reports.nightly.BaselineFile;
import dev.ackcheck.reports.nightly.Shard;
import dev.ackcheck.reports.promote.Promotion;
import dev.ackcheck.reports.promote.ScannerReport;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Runs the oracles that settle a scanner's candidates, each once. */
@CommandLine.Command(name = "promote", description = "Confirms or refutes a scanner's candidates.", sortOptions = false)
final class PromoteCommand implements Callable<Integer> {
    @CommandLine.Parameters(
            index = "0",
            paramLabel = "CANDIDATES",
            description = "SARIF, JSON, or a report of numbered findings.")
    private Path file = Path.of("");

    @CommandLine.Parameters(
            index = "1..*",
            paramLabel = "TARGET",
            description = "A target file, or a folder to search. Default: this folder.")
    private List<Path> paths = new ArrayList<>();

    @CommandLine.Option(
            names = "--map",
            paramLabel = "FILE",
            description = "JSON that maps the scanner's rule ids to classes or oracles.")
    private @Nullable Path map;

    @CommandLine.Mixin
    private Launcher launcher = new Launcher();

    @Override
    public Integer call() throws IOException {
        Problems problems = new Problems();
        List<Target> targets = launcher.check(paths, problems);
        Map<String, String> rules = Optional.ofNullable(map)
                .flatMap(given -> problems.attempt(() -> ScannerReport.readMap(given)))
                .orElse(Map.of());
        Optional<ScannerReport> report = problems.attempt(() -> ScannerReport.read(file, rules));
        List<Promotion.Tie> ties = report.flatMap(read -> problems.attempt(() -> read.candidates().stream()
                        .map(new Owners(targets, file)::tie)
                        .toList()))
                .orElse(List.of());
        if (problems.stopRunInto(launcher.out)) {
            return ExitCode.BAD_INPUT;
        }
        Files.deleteIfExists(launcher.out.resolve(Shard.NAME));
        Set<String> wanted =
                ties.stream().flatMap(tie -> tie.resultIds().stream()).collect(Collectors.toSet());
        Optional<Launcher.Ended> ended = launcher.launch(
                targets.stream()
                        .flatMap(target -> Stream.of(Oracle.values())
                                .filter(oracle -> wanted.contains(Result.idOf(target.name(), oracle)))
                                .map(oracle -> new Launcher.Check(target, oracle)))
                        .toList(),
                Map.of(Parameters.LOCATE, Boolean.toString(ties.stream().anyMatch(tie -> tie.candidate()
                        .locations()
                        .isEmpty()))));
        if (ended.isEmpty()) {
            return ExitCode.UNDECIDED;
        }
        int code = conclude(report.orElseThrow(), ties, ended.get().results());
        return ended.get().crashed() ? ExitCode.HARNESS_FAILED : code;
    }

    private int conclude(ScannerReport report, List<Promotion.Tie> ties, ResultsFile run) throws IOException {
        Promotion promotion = new Promotion(ties, run.results());
        List<CandidateResult> outcomes = promotion.outcomes();
        List<CandidateResult> ranked = ScannerReport.ranked(outcomes, outcomes);
        Formats.write(promotion.credited(run).with(ranked), null, launcher.out);
        Path written = report.writeBack(outcomes, launcher.out);
        if (!run.results().isEmpty()) {
            System.out.print(ConsoleReport.closing(run, launcher.out, launcher.verbose));
        }
        System.out.print(ConsoleReport.candidates(ranked, written));
        return ExitCode.with(outcomes, ExitCode.of(run.results(), true, BaselineFile.NONE));
    }
}
