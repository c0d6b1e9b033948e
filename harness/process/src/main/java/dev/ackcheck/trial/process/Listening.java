package dev.ackcheck.trial.process;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.sinks.LogSink;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

/** Hands each instance's output to the sinks, and says when a flood has cost lines that a play needs. */
final class Listening {
    private final Journal journal;
    private final LogSink logSink;
    private final Path logFile;
    private final Set<Integer> flooding = new HashSet<>();

    Listening(Journal journal, LogSink logSink, Path logFile) {
        this.journal = journal;
        this.logSink = logSink;
        this.logFile = logFile;
    }

    Output to(Program program, int instance, AtomicBoolean loggedReady) {
        Predicate<String> signals = line -> program.ready() instanceof Target.Ready.Log ready
                && ready.line().matchesPartOf(line);
        return new Output(
                logFile,
                line -> {
                    if (signals.test(line)) {
                        loggedReady.set(true);
                    }
                    logSink.line(instance, line);
                },
                signals.or(logSink::isEffect));
    }

    /** A line that went unread may have been an effect, a complaint or the sign of readiness. */
    void check(Instance instance) {
        Output output = instance.output();
        if (output.flooded() && flooding.add(instance.number())) {
            journal.add(new Event.Flooded(instance.number()));
        }
        boolean unready = instance.program().ready() instanceof Target.Ready.Log
                && !instance.loggedReady().get();
        if (output.broken()) {
            spoil(
                    Cause.HARNESS_FAILED,
                    "The target's output could not be read or saved. Check the space in the results folder.");
        } else if (logSink.misses(output.flooded(), output.overrun()) || (output.overrun() && unready)) {
            spoil(
                    Cause.TOO_NOISY,
                    "The target floods its output: it prints faster than its lines can be read, and this play needs them. Lower its log level.");
        }
    }

    private void spoil(Cause cause, String detail) {
        if (!journal.history().has(Spoiled.class)) {
            journal.add(new Spoiled(cause, detail));
        }
    }
}
