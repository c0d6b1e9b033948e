package dev.ackcheck.trial.stores;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Step;
import dev.ackcheck.stores.spi.DatabaseType;
import dev.ackcheck.stores.spi.Gate;
import dev.ackcheck.stores.spi.SqlWire;
import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.stores.spi.Transaction;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.sinks.Attribution;
import dev.ackcheck.trial.sinks.EffectKey;
import dev.ackcheck.trial.sinks.Gates;
import dev.ackcheck.trial.sinks.Reactions;
import dev.ackcheck.trial.sinks.Sinks;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows the effects that are rows. Such an effect arrives with its COMMIT, since an ack between a write and its
 * commit is as early as one before the write; and the target has the COMMIT's answer only once it has been counted.
 */
final class RowSink implements SqlWire {
    /** What is to be counted again, off the tap's thread. */
    interface Recounts {
        /** A commit that names these messages is on its way. */
        void expect(List<String> named);

        /** That commit has ended. Runs the step once it is counted. */
        void after(int instance, List<String> named, List<EffectKey> rowsChanged, Runnable step);
    }

    private record CommitHold(Predicate<Transaction> stops, Hold hold) {}

    private final Map<String, Set<String>> tablesByEffect;
    private final Journal journal;
    private final Messages messages;
    private final Gates gates;
    private final Reactions reactions;
    private final Attribution attribution;
    private final Recounts recounts;
    private final SqlHabits habits;
    private final List<CommitHold> commitHolds = new CopyOnWriteArrayList<>();
    private final Set<EffectKey> failingOnce = ConcurrentHashMap.newKeySet();
    private final Map<Statement, List<EffectKey>> keysByFirstStatement = new HashMap<>();
    private final Map<Statement, Step> stepsByFirstStatement = new HashMap<>();
    private final Map<Statement, Hold> turns = new HashMap<>();
    private @Nullable Hold lastTurn;

    RowSink(
            Map<String, Set<String>> tablesByEffect,
            Journal journal,
            Messages messages,
            Sinks sinks,
            Recounts recounts,
            DatabaseType type) {
        this.tablesByEffect = tablesByEffect;
        this.journal = journal;
        this.messages = messages;
        gates = sinks.gates();
        reactions = sinks.reactions();
        attribution = sinks.attribution();
        this.recounts = recounts;
        habits = new SqlHabits(journal, type);
    }

    Hold holdCommits(@Nullable String message, Collection<String> tables) {
        Hold hold = new Hold();
        commitHolds.add(new CommitHold(
                transaction -> message == null
                        || writersOf(tables, transaction.kept(), transaction.statements())
                                .contains(message),
                hold));
        return hold;
    }

    void watchAfresh() {
        habits.watchAfresh();
    }

    void failCommit(EffectKey key) {
        failingOnce.add(key);
    }

    @Override
    public Gate statement(Statement statement) {
        habits.ran(statement, namedIn(List.of(statement)));
        return !statement.writes().isEmpty() && gates.fails(statement.instance(), keysOf(List.of(statement), List.of()))
                ? Gate.FAIL
                : Gate.PASS;
    }

    @Override
    public Gate committing(Transaction transaction) {
        int instance = transaction.instance();
        List<EffectKey> keys = keysOf(transaction.kept(), transaction.statements());
        keysByFirstStatement.put(transaction.statements().get(0), keys);
        recounts.expect(namedIn(transaction.statements()));
        gates.arrived(instance, keys);
        Optional<EffectKey> failed = keys.stream().filter(failingOnce::remove).findFirst();
        if (failed.isPresent()) {
            journal.add(new EffectFailed(
                    instance, failed.get().message(), failed.get().effect()));
            return Gate.FAIL;
        }
        if (reactions.failure(instance, keys).isPresent()) {
            return Gate.FAIL;
        }
        Optional<Hold> asStep = keys.isEmpty() ? holdsStep(transaction) : Optional.empty();
        Optional<Hold> whole = commitHolds.stream()
                .filter(placed -> placed.hold().active() && placed.stops().test(transaction))
                .map(CommitHold::hold)
                .findFirst();
        whole.ifPresent(hold -> journal.add(new CommitHeld(instance)));
        return whole.or(() -> asStep)
                .or(() -> gates.holds(instance, keys))
                .or(() -> turnOf(transaction, keys))
                .<Gate>map(Gate.Wait::new)
                .orElse(Gate.PASS);
    }

    /** A commit that carries no effect is named after the first table that it writes to. */
    private Optional<Hold> holdsStep(Transaction transaction) {
        if (transaction.kept().stream().noneMatch(Statement::mayWrite)) {
            return Optional.empty();
        }
        String table = transaction.kept().stream()
                .flatMap(statement -> statement.writes().stream())
                .findFirst()
                .orElse("call");
        Step step = new Step("commit-" + table, namedIn(transaction.statements()));
        stepsByFirstStatement.put(transaction.statements().get(0), step);
        return gates.holdsStep(transaction.instance(), step);
    }

    /** A commit for a key's versions waits until the one before it has been counted, so that no state goes unseen. */
    private Optional<Hold> turnOf(Transaction transaction, List<EffectKey> keys) {
        if (keys.stream().allMatch(key -> messages.firstVersionOf(key.message()).isEmpty())) {
            return Optional.empty();
        }
        Optional<Hold> earlier = Optional.ofNullable(lastTurn).filter(Hold::active);
        lastTurn = new Hold();
        turns.put(transaction.statements().get(0), lastTurn);
        return earlier;
    }

    private Runnable endOfTurn(List<Statement> statements) {
        Optional<Hold> turn = statements.stream().findFirst().map(turns::remove);
        return () -> turn.ifPresent(Hold::release);
    }

    @Override
    public Gate ended(Transaction transaction, boolean committed) {
        int instance = transaction.instance();
        List<EffectKey> keys = Objects.requireNonNullElse(
                keysByFirstStatement.remove(transaction.statements().get(0)), List.of());
        List<String> named = namedIn(transaction.statements());
        Optional<Step> step = Optional.ofNullable(
                stepsByFirstStatement.remove(transaction.statements().get(0)));
        Runnable nextTurn = endOfTurn(transaction.statements());
        if (!committed) {
            recounts.after(instance, named, List.of(), nextTurn);
            return Gate.PASS;
        }
        transaction.kept().forEach(statement -> habits.committed(statement, messages.namedIn(textOf(statement))));
        // A row count is that of a whole statement, so it says nothing of one among several tables.
        List<EffectKey> rowsChanged = keysOf(
                transaction.changed().stream()
                        .filter(statement -> statement.writes().size() == 1)
                        .toList(),
                transaction.statements());
        if (gates.dropsAnswer(instance, keys)) {
            recounts.after(instance, named, rowsChanged, nextTurn);
            return Gate.DROP;
        }
        Hold counted = new Hold();
        counted.onRelease(nextTurn);
        recounts.after(instance, named, rowsChanged, () -> gates.holdsAnswer(instance, keys)
                .or(() -> step.flatMap(applied -> gates.holdsStepAnswer(instance, applied)))
                .ifPresentOrElse(kept -> kept.onRelease(counted::release), counted::release));
        return new Gate.Wait(counted);
    }

    @Override
    public void discarded(List<Statement> statements) {
        endOfTurn(statements).run();
        statements.stream()
                .findFirst()
                .ifPresent(first ->
                        gates.discarded(first.instance(), keysByFirstStatement.getOrDefault(first, List.of())));
    }

    private List<EffectKey> keysOf(List<Statement> writes, List<Statement> context) {
        return tablesByEffect.entrySet().stream()
                .filter(effect -> !writing(effect.getValue(), writes).isEmpty())
                .flatMap(effect -> attribution.keys(effect.getKey(), writersOf(effect.getValue(), writes, context)))
                .toList();
    }

    /** A write by a row's own key names no message, and then the rest of its transaction may. */
    private List<String> writersOf(Collection<String> tables, List<Statement> writes, List<Statement> context) {
        List<Statement> writing = writing(tables, writes);
        List<String> named = namedIn(writing);
        return named.isEmpty() && !writing.isEmpty() ? namedIn(context) : named;
    }

    private static List<Statement> writing(Collection<String> tables, List<Statement> statements) {
        return statements.stream()
                .filter(statement -> statement.opaque() || !Collections.disjoint(statement.writes(), tables))
                .toList();
    }

    private List<String> namedIn(List<Statement> statements) {
        return messages.namedOrKeyedIn(statements.stream().map(RowSink::textOf).collect(joining(" ")));
    }

    private static String textOf(Statement statement) {
        return statement.sql() + " " + String.join(" ", statement.parameters());
    }
}
