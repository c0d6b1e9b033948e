package dev.ackcheck.cli;

import dev.ackcheck.engine.AckcheckEngine;
import dev.ackcheck.engine.Beforehand;
import dev.ackcheck.engine.Parameters;
import dev.ackcheck.engine.TargetSet;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.ScheduleFile;
import dev.ackcheck.reports.formats.Formats;
import dev.ackcheck.reports.html.HtmlReport;
import dev.ackcheck.reports.nightly.BaselineFile;
import dev.ackcheck.reports.nightly.Shard;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options of every command that plays trials, and the launch of the engine with them. */
final class Launcher {
    /** One oracle on one target. */
    record Check(Target target, Oracle oracle) {}

    /** How a launch ended: with the results, unless it was interrupted. */
    record Ended(ResultsFile results, boolean crashed) {}

    private static final int LAST_REPORTS_SECONDS = 15;

    @Option(names = "--out", paramLabel = "DIR", description = "Where results go. Default: ${DEFAULT-VALUE}.")
    Path out;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description =
                    "How many targets have their first pass at once. With 1, one trial runs at a time. Default: as the machine allows.")
    private @Nullable Integer jobs;

    @CommandLine.Mixin
    Surroundings surroundings = new Surroundings();

    @Option(names = "--real-time", description = "Waits out the broker's timers after a kill.")
    private boolean realTime;

    @Option(
            names = "--quick",
            description = "Judges within short windows. A timer of the target's own can then mislead.")
    boolean quick;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes the message ids. Default: random.")
    private @Nullable Long givenSeed;

    @Option(names = "--verbose", description = "Lists every play, and where the time went.")
    boolean verbose;

    private long defaultSeed = ThreadLocalRandom.current().nextLong(1_000_000_000);

    Launcher() {
        this("ackcheck-results");
    }

    Launcher(String defaultOut) {
        out = Path.of(defaultOut);
    }

    /** Takes on the choices of the run that wrote a schedule, where the user has made none. */
    void resume(ScheduleFile saved) {
        defaultSeed = saved.seed();
        realTime |= saved.realTime();
    }

    private long seed() {
        return Objects.requireNonNullElse(givenSeed, defaultSeed);
    }

    Optional<Target> checkOne(Path path, Problems problems) {
        List<Target> targets = check(List.of(path), problems);
        if (targets.size() > 1) {
            problems.add(path + ": this folder holds " + targets.size() + " target files. Name one.");
        }
        return targets.stream().findFirst();
    }

    void checkOptions(Problems problems) {
        if (jobs != null && jobs < 1) {
            problems.add("--jobs is " + jobs + ". Give 1 or more.");
        }
        surroundings.check(problems);
    }

    /** Reads the targets at these paths, and notes all that is wrong with them or with the options. */
    List<Target> check(List<Path> paths, Problems problems) {
        checkOptions(problems);
        TargetSet targets = new TargetSet();
        return (paths.isEmpty() ? List.of(Path.of(".")) : paths)
                .stream()
                        .flatMap(path -> problems.attempt(() -> TargetSet.findSome(path)).orElse(List.of()).stream())
                        .flatMap(file -> problems.attempt(() -> targets.read(file)).stream())
                        .distinct()
                        .toList();
    }

    /** Runs a search or a replay to its end, and returns the exit code. */
    int inquire(Target target, Map<String, String> asked) throws IOException {
        Files.deleteIfExists(out.resolve(Shard.NAME));
        moveIfAsked(List.of(target));
        Optional<Ended> ended = execute(List.of(AckcheckEngine.inquiryIdOf(target.file())), asked);
        if (ended.isEmpty()) {
            return ExitCode.UNDECIDED;
        }
        ResultsFile run = ended.get().results();
        Formats.write(run, null, out);
        run.results().forEach(result -> System.out.print(ConsoleReport.inquiry(result, out)));
        System.out.println("\nReport: " + out.resolve(HtmlReport.NAME));
        return ended.get().crashed() ? ExitCode.HARNESS_FAILED : ExitCode.of(run.results(), true, BaselineFile.NONE);
    }

    /** Returns nothing if the run was interrupted. */
    Optional<Ended> launch(List<Check> checks, Map<String, String> more) throws IOException {
        moveIfAsked(checks.stream().map(Check::target).distinct().toList());
        return execute(
                checks.stream()
                        .map(check -> AckcheckEngine.idOf(check.target().file(), check.oracle()))
                        .toList(),
                more);
    }

    /** The command starts afresh in the namespace, so this process has nothing left to do but pass on its exit code. */
    private void moveIfAsked(List<Target> targets) throws IOException {
        if (surroundings.mustMove()) {
            System.exit(surroundings.runInside(Beforehand.buildAndFetch(targets, out, Progress::print)));
        }
    }

    private Optional<Ended> execute(List<UniqueId> tests, Map<String, String> more) throws IOException {
        if (tests.isEmpty()) {
            return Optional.of(new Ended(ResultsFile.of(seed(), List.of()), false));
        }
        Progress progress = new Progress(System.out, Progress.onTerminal());
        CompletableFuture<Boolean> reported = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (progress.interrupted(out)) {
                reported.completeOnTimeout(false, LAST_REPORTS_SECONDS, TimeUnit.SECONDS)
                        .join();
            }
        }));
        RunListener listener = new RunListener(progress);
        LauncherFactory.create(LauncherConfig.builder()
                        .enableTestEngineAutoRegistration(false)
                        .addTestEngines(new AckcheckEngine())
                        .build())
                .execute(request(tests, more), listener);
        if (!progress.finish()) {
            try {
                Formats.write(ResultsFile.read(out), null, out);
            } finally {
                reported.complete(true);
            }
            return Optional.empty();
        }
        if (verbose) {
            System.out.println("\nTime");
            listener.times().forEach(time -> System.out.println("  " + ConsoleReport.plain(time)));
        }
        listener.crashes()
                .forEach(crash -> System.err.println(
                        "Ackcheck itself failed: " + crash + ". Check the disk's space, or report it."));
        return Optional.of(new Ended(
                ResultsFile.of(seed(), listener.results()), !listener.crashes().isEmpty()));
    }

    private LauncherDiscoveryRequest request(List<UniqueId> tests, Map<String, String> more) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(
                        tests.stream().map(DiscoverySelectors::selectUniqueId).toList())
                .configurationParameters(more)
                .configurationParameters(jobs == null ? Map.of() : Map.of(Parameters.JOBS, jobs.toString()))
                .configurationParameters(Map.of(
                        Parameters.OUT, out.toString(),
                        Parameters.QUICK, Boolean.toString(quick),
                        Parameters.PROVIDER, surroundings.provider(),
                        Parameters.REAL_TIME, Boolean.toString(realTime),
                        Parameters.SEED, Long.toString(seed()),
                        Parameters.REPORT_ENTRIES, "true"))
                .build();
    }
}
