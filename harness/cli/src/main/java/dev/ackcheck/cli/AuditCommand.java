package dev.ackcheck.cli;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.engine.Beforehand;
import dev.ackcheck.engine.TargetSet;
import dev.ackcheck.init.Survey;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.nightly.Shard;
import dev.ackcheck.reports.promote.Promotion;
import dev.ackcheck.reports.promote.ScannerReport;
import dev.ackcheck.scan.Scan;
import dev.ackcheck.scan.ScanFiles;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.TargetFiles;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Scans a repository, writes the target files that it lacks, and settles the candidates. */
@CommandLine.Command(
        name = "audit",
        description = "From a repository to proved findings. It builds and runs the repository's code.",
        sortOptions = false)
final class AuditCommand implements Callable<Integer> {
    private static final List<Oracle> OF_A_CONSUMER = List.of(Oracle.V291, Oracle.V292, Oracle.V293);
    private static final List<Oracle> OF_A_PRODUCER = List.of(Oracle.V297, Oracle.V300);

    @CommandLine.Parameters(paramLabel = "DIR", arity = "0..1", description = "The repository. Default: this folder.")
    private Path folder = Path.of(".");

    @CommandLine.Option(
            names = "--oracle",
            split = ",",
            paramLabel = "ID",
            converter = RunCommand.OracleConverter.class,
            description = "The oracles to run. Default: the headline ones, and those that the candidates call for.")
    private List<Oracle> oracles = new ArrayList<>();

    @CommandLine.Option(
            names = "--no-isolate",
            description = "Lets the repository's code reach the network and this machine's ports.")
    private boolean exposed;

    @CommandLine.Mixin
    private Launcher launcher = new Launcher();

    @CommandLine.Mixin
    private Conclusion conclusion = new Conclusion();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Problems problems = new Problems();
        Surroundings surroundings = launcher.surroundings;
        TargetSet known = new TargetSet();
        List<Target> targets = new ArrayList<>();
        if (problems.isRepository(folder)) {
            problems.attempt(() -> TargetFiles.find(folder))
                    .orElse(List.of())
                    .forEach(file -> problems.attempt(() -> known.read(file)).ifPresent(targets::add));
        }
        launcher.checkOptions(problems);
        conclusion.check(problems, false);
        if (exposed && surroundings.isolates()) {
            problems.add("Leave out one of --isolate and --no-isolate.");
        } else if (!exposed) {
            surroundings
                    .isolateIfAble()
                    .filter(why -> !agreed(why))
                    .ifPresent(why -> problems.add("audit runs the repository's code, and cannot isolate it: " + why
                            + " To run it all the same, add --no-isolate."));
        }
        if (problems.stopRunInto(launcher.out)) {
            return ExitCode.BAD_INPUT;
        }
        if (exposed || surroundings.mustMove()) {
            System.out.println(ConsoleReport.plain("This builds and runs the code in " + folder + ", as you. "
                    + (exposed
                            ? "It can reach the network."
                            : "The builds can reach the network, and the programs cannot.")));
        }
        Path root = folder.toAbsolutePath().normalize();
        Scan scan = Scan.of(root, Path.of(""), path -> true);
        Survey survey = new Survey(root, scan.inventory(), targets, Progress::print);
        if (surroundings.mustMove()) {
            targets.addAll(survey.sketches());
            return surroundings.runInside(Beforehand.buildAndFetch(targets, launcher.out, Progress::print));
        }
        ScanFiles.write(scan, launcher.out);
        Progress.print(scan.candidates().size() + " candidate(s) in the source");
        survey.write(surroundings.namedProvider()).forEach(file -> targets.add(known.read(file)));
        return judge(scan, targets, survey.gaps());
    }

    // From JDK 22 a pipe has a console too, whose end is a no.
    @SuppressWarnings("SystemConsoleNull")
    private static boolean agreed(String why) {
        Console console = System.console();
        return console != null
                && "y"
                        .equalsIgnoreCase(console.readLine(
                                "audit runs the repository's code, and cannot isolate it: %s%nRun it with the network in reach? [y/N] ",
                                why));
    }

    private int judge(Scan scan, List<Target> targets, Map<Path, String> gaps) throws IOException {
        Path file = launcher.out.resolve("candidates.json");
        ScannerReport report = ScannerReport.read(file, Map.of());
        Owners owners = new Owners(targets, file);
        List<Promotion.Tie> ties = report.candidates().stream()
                .map(owners::tie)
                .map(tie -> explained(tie, gaps))
                .toList();
        Set<String> wanted =
                ties.stream().flatMap(tie -> tie.resultIds().stream()).collect(Collectors.toSet());
        Files.deleteIfExists(launcher.out.resolve(Shard.NAME));
        Optional<Launcher.Ended> ended = launcher.launch(
                targets.stream()
                        .flatMap(target -> Stream.of(Oracle.values())
                                .filter(oracle -> runs(target, oracle, wanted))
                                .map(oracle -> new Launcher.Check(target, oracle)))
                        .toList(),
                Map.of());
        if (ended.isEmpty()) {
            return ExitCode.UNDECIDED;
        }
        Promotion promotion = new Promotion(ties, ended.get().results().results());
        List<CandidateResult> outcomes = promotion.outcomes();
        report.writeBack(outcomes, launcher.out);
        Map<String, String> summaries = scan.candidates().stream()
                .collect(Collectors.toMap(candidate -> candidate.id(), candidate -> candidate.summary()));
        List<CandidateResult> ranked = ScannerReport.ranked(outcomes, outcomes).stream()
                .map(outcome -> outcome.after(summaries.getOrDefault(outcome.id(), "")))
                .toList();
        Path here = Path.of("").toAbsolutePath();
        Map<String, String> unjudged = new LinkedHashMap<>();
        gaps.forEach((service, why) -> unjudged.put(
                service.equals(here) ? "." : here.relativize(service).toString(), why));
        ResultsFile run = promotion.credited(ended.get().results()).with(ranked).leaving(unjudged);
        int code = conclusion.conclude(run, launcher.out, launcher.verbose);
        if (run.results().isEmpty()) {
            System.out.print(
                    ranked.isEmpty() ? "" : ConsoleReport.candidates(ranked, launcher.out.resolve("promoted.json")));
            System.out.println(
                    gaps.isEmpty()
                            ? "No consumer was found, so nothing was judged. For one that the scanner cannot see, run: ackcheck init -- COMMAND"
                            : "Nothing was judged.");
        }
        unjudged.forEach((service, why) -> System.out.println(ConsoleReport.plain(
                "\nNot judged: " + service + "\n" + why.indent(2).stripTrailing())));
        if (ended.get().crashed()) {
            return ExitCode.HARNESS_FAILED;
        }
        return code == ExitCode.CLEAN && !gaps.isEmpty() ? ExitCode.UNDECIDED : ExitCode.with(outcomes, code);
    }

    private boolean runs(Target target, Oracle oracle, Set<String> calledFor) {
        if (!oracles.isEmpty()) {
            return oracles.contains(oracle);
        }
        List<Oracle> headline = target.consumes() == null ? OF_A_PRODUCER : OF_A_CONSUMER;
        return calledFor.contains(Result.idOf(target.name(), oracle))
                || (target.oracles().isEmpty() ? headline : target.oracles()).contains(oracle);
    }

    private static Promotion.Tie explained(Promotion.Tie tie, Map<Path, String> gaps) {
        Path file = Path.of(tie.candidate().locations().get(0).path())
                .toAbsolutePath()
                .normalize();
        return gaps.keySet().stream()
                .filter(service -> tie.targets().isEmpty() && file.startsWith(service))
                .max(Comparator.comparingInt(Path::getNameCount))
                .map(service -> new Promotion.Tie(
                        tie.candidate(),
                        List.of(),
                        "No target runs it. "
                                + requireNonNull(gaps.get(service)).replaceFirst("(?s)((?<=\\.) |\n).*", "")))
                .orElse(tie);
    }
}
