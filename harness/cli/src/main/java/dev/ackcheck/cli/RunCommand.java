package dev.ackcheck.cli;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.nightly.Shard;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Runs oracles against targets, or against one shard of them. */
@CommandLine.Command(name = "run", description = "Runs oracles against targets.", sortOptions = false)
final class RunCommand implements Callable<Integer> {
    private static final Pattern SHARD = Pattern.compile("([1-9]\\d{0,4})/([1-9]\\d{0,4})");

    @CommandLine.Parameters(
            paramLabel = "TARGET",
            description = "A target file, or a folder to search. Default: this folder.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--oracle",
            split = ",",
            paramLabel = "ID",
            converter = OracleConverter.class,
            description = "The oracles to run. Default: those that the target file names, or all.")
    private List<Oracle> oracles = new ArrayList<>();

    @CommandLine.Mixin
    private Launcher launcher = new Launcher();

    @CommandLine.Mixin
    private Conclusion conclusion = new Conclusion();

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Runs part I of N, counted from 1. ackcheck report merges the parts.")
    private @Nullable String part;

    @Override
    public Integer call() throws IOException {
        Problems problems = new Problems();
        List<Target> targets = launcher.check(paths, problems);
        Optional<Shard> shard = shard(targets, problems);
        conclusion.check(problems, part != null);
        if (problems.stopRunInto(launcher.out)) {
            return ExitCode.BAD_INPUT;
        }
        Files.deleteIfExists(launcher.out.resolve(Shard.NAME));
        if (shard.isPresent()) {
            // Else an earlier run's results could pass for this shard's.
            Files.deleteIfExists(launcher.out.resolve(ResultsFile.NAME));
            Json.save(shard.get(), launcher.out.resolve(Shard.NAME));
        }
        List<Launcher.Check> checks = targets.stream()
                .filter(target -> shard.map(own -> own.ownTargets().contains(target.name()))
                        .orElse(true))
                .flatMap(target -> (oracles.isEmpty() ? target.chosenOracles() : oracles)
                        .stream().map(oracle -> new Launcher.Check(target, oracle)))
                .toList();
        Optional<Launcher.Ended> ended = launcher.launch(checks, Map.of());
        if (ended.isEmpty()) {
            return ExitCode.UNDECIDED;
        }
        Set<String> named = checks.stream()
                .filter(check -> !oracles.isEmpty() || !check.target().oracles().isEmpty())
                .map(check -> Result.idOf(check.target().name(), check.oracle()))
                .collect(Collectors.toSet());
        int code = conclusion.conclude(ended.get().results().naming(named::contains), launcher.out, launcher.verbose);
        if (checks.isEmpty()) {
            System.out.println("There are more shards than targets, and this one has none.");
            return ExitCode.CLEAN;
        }
        return ended.get().crashed() ? ExitCode.HARNESS_FAILED : code;
    }

    private Optional<Shard> shard(List<Target> targets, Problems problems) {
        if (part == null) {
            return Optional.empty();
        }
        Matcher numbers = SHARD.matcher(part);
        if (!numbers.matches() || Integer.parseInt(numbers.group(1)) > Integer.parseInt(numbers.group(2))) {
            problems.add("--shard is " + part + ". Give I/N, with I from 1 to N, as in 2/3.");
            return Optional.empty();
        }
        return Optional.of(Shard.of(
                Integer.parseInt(numbers.group(1)),
                Integer.parseInt(numbers.group(2)),
                targets.stream().map(Target::name).toList(),
                oracles.isEmpty() ? List.of(Oracle.values()) : oracles,
                targets.stream()
                        .filter(target -> oracles.isEmpty() && !target.oracles().isEmpty())
                        .collect(Collectors.toMap(Target::name, Target::oracles))));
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
