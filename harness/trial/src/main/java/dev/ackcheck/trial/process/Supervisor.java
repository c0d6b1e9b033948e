package dev.ackcheck.trial.process;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.os.FreePorts;
import dev.ackcheck.brokers.os.Output;
import dev.ackcheck.brokers.os.ProcessTree;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.spec.Command;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.sinks.LogSink;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Starts and kills the target's instances, and restarts one that exits by itself. */
public final class Supervisor implements AutoCloseable {
    /** What must follow the end of an instance. */
    public interface Aftermath {
        void disconnect(int instance);

        void fastForward(int instance);

        /** Runs the step now, or when the broker is back. */
        void whenServing(Runnable step);
    }

    private static final int FAILED_STARTS = 3;

    private final Target target;
    private final Journal journal;
    private final LogSink logSink;
    private final Path logFile;
    private final Path input;
    private final Supplier<Aftermath> aftermath;
    private final List<Instance> running = new CopyOnWriteArrayList<>();
    private final AtomicInteger started = new AtomicInteger();
    private Output latestOutput = Output.unsaved();
    private final Set<Instance> leaving = new HashSet<>();
    private int failedStarts;
    private int newestPort;

    public Supervisor(
            Target target, Journal journal, LogSink logSink, Path logFile, Path input, Supplier<Aftermath> aftermath) {
        this.target = target;
        this.journal = journal;
        this.logSink = logSink;
        this.logFile = logFile;
        this.input = input;
        this.aftermath = aftermath;
    }

    public void start(Environment environment) {
        int number = started.get() + 1;
        newestPort = FreePorts.next();
        Environment.Rendered rendered = environment.render(requireNonNull(target.run()), number, newestPort, Map.of());
        AtomicBoolean loggedReady = new AtomicBoolean();
        latestOutput = new Output(logFile, line -> {
            if (target.ready() instanceof Target.Ready.Log ready && ready.line().matchesPartOf(line)) {
                loggedReady.set(true);
            }
            logSink.line(number, line);
        });
        journal.add(new Started(number));
        synchronized (this) {
            started.set(number);
            running.add(new Instance(
                    number,
                    ProcessTree.start(rendered.argv(), target.folder(), rendered.variables(), input, latestOutput),
                    latestOutput,
                    newestPort,
                    loggedReady));
        }
    }

    /** Of the newest instance, or nothing if none runs. */
    public Optional<Readiness> readiness(boolean standby) {
        Readiness.Seat working = running.size() == 1 ? Readiness.Seat.FIRST_LANE : Readiness.Seat.ANY_LANE;
        return running.isEmpty()
                ? Optional.empty()
                : Optional.of(new Readiness(
                        target, () -> running.get(running.size() - 1), standby ? Readiness.Seat.STANDBY : working));
    }

    public List<ProcessHandle> processes() {
        return running.stream()
                .flatMap(instance -> instance.tree().members().stream())
                .toList();
    }

    public int newestPort() {
        return newestPort;
    }

    public void terminateAll() {
        for (Instance instance : running) {
            leaving.add(instance);
            journal.add(new Terminated(instance.number()));
            instance.tree()
                    .terminate(target.run() instanceof Command.Shell shell
                            && !shell.script().text().contains("trap "));
        }
    }

    /** Called from the taps' threads. It waits for a start that is under way. */
    public synchronized int instanceAt(int clientPort) {
        List<Instance> now = List.copyOf(running);
        if (now.size() > 1) {
            return PortOwners.instanceAt(clientPort, now);
        }
        return now.isEmpty() ? started.get() : now.get(0).number();
    }

    public void killAll() {
        List<Instance> doomed = List.copyOf(running);
        doomed.forEach(instance -> end(instance, () -> journal.add(new Killed(instance.number()))));
        doomed.forEach(instance -> aftermath.get().fastForward(instance.number()));
    }

    public void restartExited(Environment environment) {
        for (Instance instance : running) {
            if (!instance.tree().alive()) {
                int code = instance.tree().exitCode();
                end(instance, () -> journal.add(new Exited(instance.number(), code)));
                giveUpIfItCannotStart(instance.number(), code);
                aftermath.get().fastForward(instance.number());
                if (!leaving.remove(instance)) {
                    aftermath.get().whenServing(() -> start(environment));
                }
            }
        }
    }

    private void giveUpIfItCannotStart(int instance, int code) {
        History history = journal.history();
        boolean gotGoing = target.consumes() == null
                ? history.events(BecameReady.class).anyMatch(ready -> ready.instance() == instance)
                : Readiness.subscribed(history, target, instance, Readiness.Seat.STANDBY);
        failedStarts = gotGoing ? 0 : failedStarts + 1;
        if (!gotGoing && (instance == 1 || failedStarts >= FAILED_STARTS)) {
            throw new StartFailure(target, history, instance).exited(code, !running.isEmpty());
        }
    }

    private void end(Instance instance, Runnable onDeath) {
        instance.tree().close();
        onDeath.run();
        aftermath.get().disconnect(instance.number());
        running.remove(instance);
        if (instance.output().broken()) {
            journal.add(new Spoiled(
                    Cause.HARNESS_FAILED,
                    "The target's output could not be read or saved. Check the space in the results folder."));
        }
    }

    /** Ends the trial's processes, which is no part of the play. */
    public void stopAll() {
        running.forEach(instance -> end(instance, () -> {}));
    }

    public String lastOutput() {
        return latestOutput.tail();
    }

    @Override
    public void close() {
        running.forEach(instance -> instance.tree().close());
    }
}
