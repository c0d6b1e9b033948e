package dev.ackcheck.stores.postgres;

import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.stores.spi.Gate;
import dev.ackcheck.stores.spi.SqlWire;
import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.stores.spi.Transaction;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes the requests of one connection through the trial's gates, with a forecast of what they would commit. */
final class Checkpoint {
    private final Link link;
    private final SqlWire wire;
    private final Replies replies;
    private final Runnable resume;
    private @Nullable OpenTransaction forecast;
    private @Nullable List<Statement> held;

    /** Runs {@code resume} after each release. */
    Checkpoint(Link link, SqlWire wire, Replies replies, Runnable resume) {
        this.link = link;
        this.wire = wire;
        this.replies = replies;
        this.resume = resume;
    }

    /** What to send once the gates have spoken. */
    interface Decision {
        /** Gets the statement that is to fail, or nothing if all pass. */
        void send(Optional<Run> failing);
    }

    boolean holding() {
        return held != null;
    }

    void discardHeld() {
        List<Statement> statements = held;
        held = null;
        if (statements != null) {
            wire.discarded(statements);
        }
    }

    /** The next request will meet the state that the server reports. */
    void forget() {
        forecast = null;
    }

    /**
     * Asks about statements that reach the server together. It stops at a COPY that still lacks its data.
     *
     * @param endsQuery whether the server commits an implicit transaction after the last of them
     */
    void admit(List<Run> runs, boolean endsQuery, Decision decision) {
        new Admission(runs, endsQuery, decision).proceed();
    }

    void admitSync(Consumer<Boolean> sendFailing) {
        Optional<Transaction> ending = implicitEnd();
        if (ending.isEmpty()) {
            sendFailing.accept(false);
            return;
        }
        Gate gate = wire.committing(ending.get());
        Runnable send = () -> {
            if (!(gate instanceof Gate.Fail)) {
                replies.expectImplicitCommit();
            }
            sendFailing.accept(gate instanceof Gate.Fail);
        };
        if (!waits(gate, ending.get()::statements, send)) {
            send.run();
        }
    }

    private OpenTransaction forecast() {
        if (forecast == null) {
            forecast = replies.snapshot();
        }
        return forecast;
    }

    private boolean doomed() {
        return forecast().failed() || replies.skipping();
    }

    private Optional<Transaction> implicitEnd() {
        return forecast().explicit() || doomed() ? Optional.empty() : forecast().end();
    }

    private boolean waits(Gate gate, Supplier<List<Statement>> statements, Runnable afterRelease) {
        if (gate instanceof Gate.Drop) {
            throw new IllegalArgumentException("only a reply can be dropped");
        }
        if (!(gate instanceof Gate.Wait wait)) {
            return false;
        }
        held = statements.get();
        if (replies.commitInFlight()) {
            // The server would keep the outcome to itself until the Sync, which is behind the hold.
            link.toBroker().send(Frames.flush());
        }
        wait.hold()
                .onRelease(() -> link.after(Duration.ZERO, () -> {
                    if (held != null) {
                        held = null;
                        afterRelease.run();
                        resume.run();
                    }
                }));
        return true;
    }

    /** One pass through the gates, which a hold suspends. */
    private final class Admission {
        private final List<Run> runs;
        private final Decision decision;
        private final Deque<Supplier<Gate>> questions = new ArrayDeque<>();
        private final List<Runnable> onSending = new ArrayList<>();
        private final Set<Statement> atStake = new LinkedHashSet<>();
        private int asked;

        Admission(List<Run> runs, boolean endsQuery, Decision decision) {
            this.runs = runs;
            this.decision = decision;
            for (Run run : runs) {
                if (run.is(Sql.Kind.COPY_IN) && run.statement().parameters().isEmpty()) {
                    return;
                }
                questions.add(() -> aboutStatement(run));
                questions.add(() -> aboutItsCommit(run));
            }
            if (endsQuery && !runs.isEmpty()) {
                questions.add(() -> aboutCommit(implicitEnd(), replies::expectImplicitCommit));
            }
        }

        void proceed() {
            while (!questions.isEmpty()) {
                Gate gate = questions.remove().get();
                if (gate instanceof Gate.Fail) {
                    forecast().fail();
                    send(Optional.of(runs.get(asked - 1)));
                    return;
                }
                if (waits(gate, this::inOrder, this::proceed)) {
                    return;
                }
            }
            send(Optional.empty());
        }

        private List<Statement> inOrder() {
            return atStake.stream()
                    .sorted(Comparator.comparingLong(Statement::serial))
                    .toList();
        }

        private void send(Optional<Run> failing) {
            onSending.forEach(Runnable::run);
            decision.send(failing);
        }

        private Gate aboutStatement(Run run) {
            asked++;
            atStake.add(run.statement());
            return wire.statement(run.statement());
        }

        private Gate aboutItsCommit(Run run) {
            boolean commits = run.is(Sql.Kind.COMMIT) && !doomed();
            return aboutCommit(forecast().ran(run).filter(ending -> commits), () -> replies.expectCommit(run));
        }

        private Gate aboutCommit(Optional<Transaction> ending, Runnable expect) {
            if (ending.isEmpty()) {
                return Gate.PASS;
            }
            atStake.addAll(ending.get().statements());
            Gate gate = wire.committing(ending.get());
            if (!(gate instanceof Gate.Fail)) {
                onSending.add(expect);
            }
            return gate;
        }
    }
}
