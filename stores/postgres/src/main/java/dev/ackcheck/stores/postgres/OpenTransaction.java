package dev.ackcheck.stores.postgres;

import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.stores.spi.Transaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The transaction that a connection is in. The server's replies drive one; a copy of it runs ahead of them. */
final class OpenTransaction {
    private final int instance;
    private final List<Run> all = new ArrayList<>();
    private final List<Run> kept = new ArrayList<>();
    private boolean explicit;
    private boolean failed;
    private boolean mayHaveWritten;

    OpenTransaction(int instance) {
        this.instance = instance;
    }

    OpenTransaction copy() {
        OpenTransaction copy = new OpenTransaction(instance);
        copy.all.addAll(all);
        copy.kept.addAll(kept);
        copy.explicit = explicit;
        copy.failed = failed;
        copy.mayHaveWritten = mayHaveWritten;
        return copy;
    }

    boolean explicit() {
        return explicit;
    }

    boolean failed() {
        return failed;
    }

    /** Notes a statement that succeeded. Returns the transaction that it ended, if that may have written. */
    Optional<Transaction> ran(Run run) {
        lost(run);
        switch (run.sql().kind()) {
            case BEGIN -> explicit = true;
            case ROLLBACK_TO -> rollBackTo(run.sql().savepoint());
            default -> {}
        }
        kept.add(run);
        if (!run.is(Sql.Kind.COMMIT) && !run.is(Sql.Kind.ROLLBACK)) {
            return Optional.empty();
        }
        Optional<Transaction> ended = end();
        explicit = run.sql().chains();
        return ended;
    }

    /** Notes a statement that failed, was skipped, or was never answered. */
    void lost(Run run) {
        all.add(run);
        mayHaveWritten |= run.statement().mayWrite();
    }

    void fail() {
        failed = true;
    }

    /** Takes the server's word that a transaction block is open. */
    void stillOpen(boolean aborted) {
        explicit = true;
        failed = aborted;
    }

    /** Returns the transaction, if it may have written. */
    Optional<Transaction> end() {
        Optional<Transaction> ended = mayHaveWritten
                ? Optional.of(new Transaction(
                        instance,
                        statements(all),
                        statements(kept),
                        statements(kept.stream().filter(Run::changedRows).toList())))
                : Optional.empty();
        all.clear();
        kept.clear();
        explicit = false;
        failed = false;
        mayHaveWritten = false;
        return ended;
    }

    /** Names may repeat, and a release uncovers the older savepoint of that name. */
    private void rollBackTo(String name) {
        List<Integer> live = new ArrayList<>();
        for (int index = 0; index < kept.size(); index++) {
            Run run = kept.get(index);
            if (run.is(Sql.Kind.SAVEPOINT)) {
                live.add(index);
            } else if (run.is(Sql.Kind.RELEASE)) {
                newest(live, run.sql().savepoint())
                        .ifPresent(at -> live.subList(at, live.size()).clear());
            }
        }
        newest(live, name).ifPresent(at -> {
            kept.subList(live.get(at) + 1, kept.size()).clear();
            failed = false;
        });
    }

    private OptionalInt newest(List<Integer> live, String name) {
        return IntStream.range(0, live.size())
                .filter(at -> kept.get(live.get(at)).sql().savepoint().equals(name))
                .max();
    }

    private static List<Statement> statements(List<Run> runs) {
        return runs.stream().map(Run::statement).toList();
    }
}
