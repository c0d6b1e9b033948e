package dev.ackcheck.trial.process;

import dev.ackcheck.brokers.os.Output;
import dev.ackcheck.brokers.os.ProcessTree;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.sinks.LogSink;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Starts and kills the target's instances, and restarts one that exits by itself. */
public final class Supervisor implements AutoCloseable {
    /** What must follow the end of an instance. */
    public interface Aftermath {
        void disconnect(int instance);

        void fastForward(int instance);
    }

    private static final int FAILED_STARTS = 3;

    private final Target target;
    private final Journal journal;
    private final LogSink logSink;
    private final Path logFile;
    private final Path input;
    private final Aftermath aftermath;
    private final List<Instance> running = new CopyOnWriteArrayList<>();
    private final AtomicInteger started = new AtomicInteger();
    private Output latestOutput = Output.unsaved();
    private int failedStarts;

    public Supervisor(Target target, Journal journal, LogSink logSink, Path logFile, Path input, Aftermath aftermath) {
        this.target = target;
        this.journal = journal;
        this.logSink = logSink;
        this.logFile = logFile;
        this.input = input;
        this.aftermath = aftermath;
    }

    public Readiness start(Environment environment) {
        int number = started.get() + 1;
        Environment.Rendered rendered = environment.render(target.run(), number);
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
                    rendered.port(),
                    loggedReady));
        }
        return new Readiness(target, () -> running.get(running.size() - 1), running.size() == 1);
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
        doomed.forEach(instance -> aftermath.fastForward(instance.number()));
    }

    public void restartExited(Environment environment) {
        for (Instance instance : running) {
            if (!instance.tree().alive()) {
                int code = instance.tree().exitCode();
                end(instance, () -> journal.add(new Exited(instance.number(), code)));
                boolean subscribed = Readiness.subscribed(journal.history(), target, instance.number(), false);
                failedStarts = subscribed ? 0 : failedStarts + 1;
                if (!subscribed && (instance.number() == 1 || failedStarts >= FAILED_STARTS)) {
                    throw new StartFailure(target, journal.history(), instance.number())
                            .exited(code, !running.isEmpty());
                }
                aftermath.fastForward(instance.number());
                start(environment);
            }
        }
    }

    private void end(Instance instance, Runnable onDeath) {
        instance.tree().close();
        onDeath.run();
        aftermath.disconnect(instance.number());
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
