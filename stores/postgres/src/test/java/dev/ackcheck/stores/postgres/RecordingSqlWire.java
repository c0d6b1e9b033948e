package dev.ackcheck.stores.postgres;

import static java.util.Objects.requireNonNullElse;

import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Waiting;
import dev.ackcheck.stores.spi.Gate;
import dev.ackcheck.stores.spi.SqlWire;
import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.stores.spi.Transaction;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps what it is told, and puts one gate in the way of the first write, commit or reply. */
final class RecordingSqlWire implements SqlWire {
    enum Step {
        WRITE,
        COMMIT,
        REPLY
    }

    record Ending(Transaction transaction, boolean committed) {}

    final List<Statement> statements = new CopyOnWriteArrayList<>();
    final List<Transaction> commits = new CopyOnWriteArrayList<>();
    final List<Ending> endings = new CopyOnWriteArrayList<>();
    final List<Statement> discarded = new CopyOnWriteArrayList<>();
    private final Map<Step, Gate> gates = new ConcurrentHashMap<>();

    void place(Step step, Gate gate) {
        gates.put(step, gate);
    }

    Hold hold(Step step) {
        Hold hold = new Hold();
        place(step, new Gate.Wait(hold));
        return hold;
    }

    void awaitGate() {
        Waiting.soon().until(gates::isEmpty);
    }

    List<Boolean> outcomes() {
        return endings.stream().map(Ending::committed).toList();
    }

    List<String> written() {
        return parameters(statements);
    }

    static List<String> parameters(List<Statement> statements) {
        return statements.stream()
                .filter(Statement::mayWrite)
                .flatMap(write -> write.parameters().stream())
                .toList();
    }

    @Override
    public Gate statement(Statement statement) {
        statements.add(statement);
        return statement.writes().isEmpty() ? Gate.PASS : gateAt(Step.WRITE);
    }

    @Override
    public Gate committing(Transaction transaction) {
        commits.add(transaction);
        return gateAt(Step.COMMIT);
    }

    @Override
    public Gate ended(Transaction transaction, boolean committed) {
        endings.add(new Ending(transaction, committed));
        return gateAt(Step.REPLY);
    }

    @Override
    public void discarded(List<Statement> held) {
        discarded.addAll(held);
    }

    private Gate gateAt(Step step) {
        return requireNonNullElse(gates.remove(step), Gate.PASS);
    }
}
