package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.spec.Command;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Neighbours;
import dev.ackcheck.trial.process.Commands;
import dev.ackcheck.trial.stores.Servers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the targets of one run share. Several threads may judge different targets at once. */
public final class Run implements AutoCloseable {
    private record Build(Path folder, Command command) {}

    private final RunOptions options;
    private final Consumer<String> progress;
    private final TimeSheet sheet;
    private final BrokerPool brokers;
    private final StorePool stores;
    private final Programs programs;
    private final JavaTargets javaTargets;
    private final Optional<Groundwork> groundwork = Groundwork.ofThisRun();
    private final ScratchFolder folder = new ScratchFolder();
    private final Path input = folder.path().resolve("input");
    private final Overlap overlap;
    private final Neighbours neighbours = new Neighbours();
    private final Set<OracleRun> open = ConcurrentHashMap.newKeySet();
    private final Map<Build, Optional<Obstacle>> builds = new ConcurrentHashMap<>();
    private final Map<String, Result> results = new HashMap<>();
    private volatile boolean stopping;

    public Run(RunOptions options, Consumer<String> progress) {
        this(options, progress, time -> {});
    }

    /** {@code times} is told how long each piece of work took. */
    public Run(RunOptions options, Consumer<String> progress, Consumer<String> times) {
        sheet = new TimeSheet(times);
        this.options = options;
        overlap = new Overlap(options.serial());
        this.progress = progress;
        brokers = new BrokerPool(options.provider(), progress, sheet);
        stores = new StorePool(progress, sheet);
        programs = Providers.programs(progress);
        javaTargets = new JavaTargets(folder.path(), progress);
        if (ProcessTree.run(
                                List.of("mkfifo", input.toString()),
                                folder.path(),
                                System.getenv(),
                                Output.unsaved(),
                                Duration.ofSeconds(30))
                        .orElse(-1)
                != 0) {
            folder.close();
            throw new IllegalStateException("mkfifo failed in " + folder.path());
        }
        save();
    }

    /**
     * Builds the target, unless the same command has run in its folder. Prepare every target before judging any, since
     * a build may rewrite files that another target runs from.
     */
    public TargetRun prepare(Target target) {
        try {
            return new TargetRun(this, sheet.timed("builds", target.name(), () -> built(target)), null);
        } catch (Obstacle e) {
            return new TargetRun(this, target, e);
        }
    }

    Target built(Target target) {
        Command command = target.build();
        Optional<Obstacle> failure = groundwork
                .map(done -> done.failureOf(target))
                .orElseGet(() -> command == null
                        ? Optional.empty()
                        : builds.computeIfAbsent(new Build(target.folder(), command), build -> build(target, command)));
        if (failure.isPresent()) {
            throw failure.get();
        }
        return javaTargets.prepare(target, () -> freshFile(target.name() + "/maven.log"));
    }

    public boolean isolated() {
        return groundwork.isPresent();
    }

    private Optional<Obstacle> build(Target target, Command command) {
        progress.accept(target.name() + ": building");
        try {
            Commands.build(target, command, freshFile(target.name() + "/build.log"));
            return Optional.empty();
        } catch (Obstacle e) {
            return Optional.of(e);
        }
    }

    RunOptions options() {
        return options;
    }

    void tell(String step) {
        progress.accept(step);
    }

    public Overlap overlap() {
        return overlap;
    }

    Neighbours neighbours() {
        return neighbours;
    }

    boolean isStopping() {
        return stopping;
    }

    TimeSheet sheet() {
        return sheet;
    }

    Path input() {
        return input;
    }

    @Nullable
    String providerOf(Target target) {
        return brokers.providerOf(target);
    }

    <T> T withServers(Target target, boolean alone, Function<Servers, T> play) {
        return brokers.lend(
                target,
                alone,
                broker -> play.apply(new Servers(broker, stores.serversFor(target, brokers.provider()), programs)));
    }

    /** A path in the results folder, with its folder made and an earlier run's file gone. */
    Path freshFile(String relative) {
        Path file = options.out().resolve(relative);
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.deleteIfExists(file);
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void opened(OracleRun oracle) {
        open.add(oracle);
    }

    void concluded(OracleRun oracle) {
        open.remove(oracle);
    }

    synchronized void add(Result result) {
        results.put(result.id(), result);
        save();
    }

    private void save() {
        try {
            ResultsFile.of(options.seed(), List.copyOf(results.values())).write(options.out());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        stopping = true;
        overlap.close();
        sheet.close();
        try (folder;
                stores;
                brokers) {
            open.forEach(OracleRun::cutShort);
        }
    }
}
