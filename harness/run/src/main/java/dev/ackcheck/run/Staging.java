package dev.ackcheck.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.check.Checkers;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.GaveUp;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Setup.Shares;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.reports.HistoryFile;
import dev.ackcheck.reports.HistoryWriter;
import dev.ackcheck.scenarios.Scenario;
import dev.ackcheck.scenarios.Stage;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.Focus;
import dev.ackcheck.trial.Trial;
import dev.ackcheck.trial.TrialPlan;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.stores.Servers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives one target's trials their turn and their servers, and saves each history as it is made. */
final class Staging {
    /** By its turn, the trial was no longer wanted. */
    static final class Dropped extends RuntimeException {
        Dropped() {
            super(null, null, false, false);
        }
    }

    /** @param name where its files go in the target's results */
    record Order(
            String name,
            Terms terms,
            TrialPlan.Known known,
            Focus focus,
            boolean realTime,
            Consumer<Stage> script,
            BooleanSupplier wanted) {}

    private final Run run;
    private final Target target;
    private final Claims claims;
    private volatile boolean ranJvm;

    Staging(Run run, Target target, Claims claims) {
        this.run = run;
        this.target = target;
        this.claims = claims;
    }

    boolean ranJvm() {
        return ranJvm;
    }

    /** A trial that those beside it may have spoiled is played again without them, and only that one is judged. */
    Trials.Played play(Order order, boolean control) {
        Trials.Played played;
        boolean hadCompany;
        try (Turns.Turn turn =
                Turns.OF_THIS_JVM.take(order.focus().pause() == null ? claims.of(control) : claims.alone())) {
            played = admitted(order, needOf(order.terms().oracle()), "");
            hadCompany = turn.hadCompany();
        }
        History history = played.history();
        boolean mixedUp = history.events(Spoiled.class).anyMatch(spoiled -> spoiled.cause() == Cause.SHARED_STATE);
        if (mixedUp) {
            claims.uses("state that its trials share");
        }
        if (mixedUp || (hadCompany && couldNotStart(history))) {
            played = again(order, claims.alone(), needOf(order.terms().oracle()), "alone");
            if (!control && !couldNotStart(played.history())) {
                claims.uses("what keeps two of it from starting");
            }
        } else if (!run.options().serial() && wasTooNoisy(history)) {
            played = again(order, claims.of(false), Machine.Need.QUIET, "in quiet");
        }
        played.history().events(Shares.class).map(Shares::what).forEach(claims::uses);
        return played;
    }

    private Trials.Played again(Order order, Turns.Claim claim, Machine.Need need, String how) {
        setAside(target.name() + "/" + order.name() + ".jsonl");
        Turns.Turn turn = Turns.OF_THIS_JVM.take(claim);
        try (turn) {
            return admitted(order, need, ", again " + how);
        }
    }

    private void setAside(String history) {
        for (String file : List.of(history, HistoryFile.outputOf(history))) {
            try {
                Path saved = run.options().out().resolve(file);
                if (Files.exists(saved)) {
                    Files.move(saved, run.freshFile(file.replaceFirst("\\.\\w+$", ".crowded$0")));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static Machine.Need needOf(@Nullable Oracle oracle) {
        return oracle == Oracle.V299
                ? Machine.Need.BUSY
                : measuresTime(oracle) ? Machine.Need.STEADY : Machine.Need.START;
    }

    private static boolean measuresTime(@Nullable Oracle oracle) {
        return oracle == Oracle.V305 || oracle == Oracle.V309;
    }

    private static boolean wasTooNoisy(History history) {
        return measuresTime(history.terms().oracle()) && Checkers.judge(history).cause() == Cause.TOO_NOISY;
    }

    /** As where a port or a lock file is taken. One that fails beside its own first instance needs no other cause. */
    private static boolean couldNotStart(History history) {
        long besideIt = history.events(Started.class).count() - history.dead().size();
        return history.events(GaveUp.class).anyMatch(end -> end.cause() == Cause.TARGET_CRASHED)
                && (!history.has(Event.Origin.class) || besideIt == 0);
    }

    private Trials.Played admitted(Order order, Machine.Need need, String again) {
        if (!order.wanted().getAsBoolean()) {
            throw new Dropped();
        }
        Oracle oracle = order.terms().oracle();
        boolean waitsLong = oracle != null && (order.terms().pace() == Pace.PATIENT || Scenario.waitsOutATimer(oracle));
        try (Machine.Ticket ticket = Gauges.MACHINE.admit(need, waitsLong)) {
            if (!order.wanted().getAsBoolean()) {
                throw new Dropped();
            }
            return run.withServers(
                    target,
                    oracle != null && Scenario.interruptsBroker(oracle),
                    servers -> on(servers, order, ticket, again));
        }
    }

    private Trials.Played on(Servers servers, Order order, Machine.Ticket ticket, String again) {
        String base = target.name() + "/" + order.name();
        String path = base + ".jsonl";
        TrialPlan plan = new TrialPlan(
                target,
                order.terms(),
                // No two trials share an id, in case the target remembers them somewhere of its own.
                UUID.nameUUIDFromBytes((run.options().seed() + "/" + base + again).getBytes(UTF_8))
                        .getLeastSignificantBits(),
                order.realTime() || run.options().realTime(),
                run.isolated(),
                order.known(),
                run.options().out().toAbsolutePath().normalize(),
                run.freshFile(HistoryFile.outputOf(path)),
                run.input(),
                run.neighbours(),
                order.focus());
        String step = target.name() + ": " + order.name().replace('/', ' ') + again;
        run.tell(step);
        Instant began = Instant.now();
        Trial.Outcome outcome =
                written(path, order.terms(), ticket, files -> Trial.play(plan, servers, files, order.script()));
        if (outcome.jvm()) {
            ranJvm = true;
        }
        long millis = Duration.between(began, Instant.now()).toMillis();
        run.sheet().trial(step, outcome.history(), millis);
        return new Trials.Played(
                outcome.history(), path, outcome.lastOutput(), servers.broker().version(), millis / 1000.0);
    }

    private Trial.Outcome written(
            String path, Terms terms, Machine.Ticket ticket, Function<Journal.Transcript, Trial.Outcome> trial) {
        try (HistoryWriter history = new HistoryWriter(run.freshFile(path), terms);
                HistoryWriter filler = new HistoryWriter(run.freshFile(HistoryFile.fillerOf(path)), terms)) {
            history.open();
            return trial.apply(new Journal.Transcript(
                    history.andThen(entry -> {
                        if (entry.event() instanceof Event.Origin) {
                            ticket.started();
                        }
                    }),
                    filler));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
