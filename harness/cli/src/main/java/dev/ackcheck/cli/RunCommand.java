package dev.ackcheck.cli;

import dev.ackcheck.brokers.providers.Providers;
import dev.ackcheck.engine.AckcheckEngine;
import dev.ackcheck.engine.Parameters;
import dev.ackcheck.engine.TargetSet;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.spec.TargetFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Checks the input, launches the engine, and prints what it found. */
@CommandLine.Command(name = "run", description = "Runs oracles against targets.", sortOptions = false)
final class RunCommand implements Callable<Integer> {
    @CommandLine.Parameters(
            paramLabel = "TARGET",
            description = "A target file, or a folder to search. Default: this folder.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--oracle",
            split = ",",
            paramLabel = "ID",
            converter = OracleConverter.class,
            description = "The oracles to run. Default: all.")
    private List<Oracle> oracles = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "Where results go. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("ackcheck-results");

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many targets run at once. Default: ${DEFAULT-VALUE}.")
    private int jobs = 1;

    @Option(
            names = "--provider",
            paramLabel = "containers|local",
            description = "Default: containers if a Docker engine answers.")
    private String provider = "";

    @Option(names = "--real-time", description = "Waits out the broker's timers after a kill.")
    private boolean realTime;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes the message ids. Default: random.")
    private @Nullable Long seed;

    @Override
    public Integer call() throws IOException {
        List<Path> files = new ArrayList<>();
        List<String> problems = check(files);
        if (!problems.isEmpty()) {
            problems.forEach(problem -> System.err.println(ConsoleReport.plain(problem)));
            return ExitCode.BAD_INPUT;
        }
        Progress progress = new Progress(System.out, Progress.onTerminal());
        Thread onInterrupt = new Thread(() -> progress.interrupted(out.resolve(ResultsFile.NAME)));
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        RunListener listener = new RunListener(progress);
        LauncherFactory.create(LauncherConfig.builder()
                        .enableTestEngineAutoRegistration(false)
                        .addTestEngines(new AckcheckEngine())
                        .build())
                .execute(request(files), listener);
        if (!progress.finish()) {
            return ExitCode.UNDECIDED;
        }
        listener.crashes()
                .forEach(crash -> System.err.println(
                        "Ackcheck itself failed: " + crash + ". Check the disk's space, or report it."));
        if (!listener.results().isEmpty()) {
            System.out.print(ConsoleReport.closing(ResultsFile.read(out), out));
        }
        return listener.crashes().isEmpty()
                ? ExitCode.of(listener.results(), !oracles.isEmpty())
                : ExitCode.HARNESS_FAILED;
    }

    /** Finds the target files, and returns all that is wrong with the input, before anything starts. */
    private List<String> check(List<Path> files) {
        List<String> problems = new ArrayList<>();
        if (jobs < 1) {
            problems.add("--jobs is " + jobs + ". Give 1 or more.");
        }
        if (!provider.isEmpty() && !Providers.NAMES.contains(provider)) {
            problems.add("--provider is " + provider + ". Use " + String.join(" or ", Providers.NAMES) + ".");
        }
        (paths.isEmpty() ? List.of(Path.of(".")) : paths)
                .forEach(path -> noting(problems, () -> files.addAll(TargetSet.findSome(path))));
        TargetSet targets = new TargetSet();
        files.forEach(file -> noting(problems, () -> targets.read(file)));
        if (problems.isEmpty() && !(out.toFile().mkdirs() || (Files.isDirectory(out) && Files.isWritable(out)))) {
            problems.add(out + ": results cannot be written here. Give --out a folder of yours.");
        }
        return problems;
    }

    private static void noting(List<String> problems, Runnable step) {
        try {
            step.run();
        } catch (TargetFileException e) {
            problems.add(String.valueOf(e.getMessage()));
        }
    }

    private LauncherDiscoveryRequest request(List<Path> files) {
        List<Oracle> chosen = oracles.isEmpty() ? List.of(Oracle.values()) : oracles;
        Map<String, String> parameters = new HashMap<>(Map.of(
                Parameters.OUT, out.toString(),
                Parameters.JOBS, Integer.toString(jobs),
                Parameters.PROVIDER, provider,
                Parameters.REAL_TIME, Boolean.toString(realTime),
                Parameters.REPORT_ENTRIES, "true"));
        if (seed != null) {
            parameters.put(Parameters.SEED, seed.toString());
        }
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(files.stream()
                        .flatMap(file -> chosen.stream()
                                .map(oracle -> DiscoverySelectors.selectUniqueId(AckcheckEngine.idOf(file, oracle))))
                        .toList())
                .configurationParameters(parameters)
                .build();
    }

    static final class OracleConverter implements CommandLine.ITypeConverter<Oracle> {
        @Override
        public Oracle convert(String name) {
            return Oracle.named(name.strip())
                    .orElseThrow(() -> new CommandLine.TypeConversionException(
                            "this release has no oracle " + name + ". Use one of " + List.of(Oracle.values()) + "."));
        }
    }
}
