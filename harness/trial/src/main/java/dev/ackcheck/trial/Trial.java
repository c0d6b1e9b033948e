package dev.ackcheck.trial;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.GaveUp;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.Stage;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.process.ThreadDumps;
import dev.ackcheck.trial.stores.Servers;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Plays one script on an empty broker, and returns what happened. Nothing that it starts outlives it. */
public final class Trial {
    /** A history, the last lines of the target's output, and whether a JVM was among its processes. */
    public record Outcome(History history, String lastOutput, boolean jvm) {}

    private Trial() {}

    public static Outcome play(TrialPlan plan, Servers servers, Journal.Transcript files, Consumer<Stage> script) {
        Journal journal = new Journal(plan.terms(), files);
        String lastOutput = "";
        boolean jvm = false;
        try (Rig rig = new Rig(plan, journal, servers)) {
            try {
                rig.open();
                script.accept(new LiveStage(
                        plan,
                        journal,
                        rig,
                        new LiveClock(journal, plan.known().limits().trial().patient(), rig::upkeep)));
            } catch (Obstacle e) {
                journal.add(new GaveUp(e.reason(), String.valueOf(e.getMessage())));
            }
            jvm = rig.supervisor.processes().stream().anyMatch(ThreadDumps::isJvm);
            rig.finish();
            lastOutput = rig.supervisor.lastOutput();
        } catch (RuntimeException e) {
            if (e instanceof CancellationException || Thread.interrupted()) {
                throw new CancellationException();
            }
            if (servers.alive()) {
                journal.add(new Spoiled(
                        Cause.HARNESS_FAILED,
                        "Ackcheck itself failed: " + e + " at " + origin(e)
                                + ". Please report it, with this history."));
            }
        }
        if (!servers.alive()) {
            journal.add(
                    new Spoiled(
                            Cause.BROKER_UNAVAILABLE,
                            "The broker or the database died during the trial. Check the machine's memory and disk, and run again."));
        }
        return new Outcome(journal.history(), lastOutput, jvm);
    }

    private static String origin(RuntimeException failure) {
        return Arrays.stream(failure.getStackTrace())
                .map(String::valueOf)
                .filter(frame -> frame.contains("dev.ackcheck"))
                .limit(2)
                .collect(joining(", "));
    }
}
