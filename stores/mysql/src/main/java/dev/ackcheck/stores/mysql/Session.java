package dev.ackcheck.stores.mysql;

import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.stores.spi.Transaction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The transaction that one connection is in. The server's flags drive it, and a request's text forecasts a commit. */
final class Session {
    private static final int DEADLOCK = 1213;
    private static final AtomicLong SERIAL = new AtomicLong();
    private static final Pattern UPSERT = Pattern.compile("(?i)\\bon\\s+duplicate\\s+key\\b");

    record Run(Sql sql, Statement statement) {}

    /** How a transaction that may have written has ended. */
    record End(Transaction transaction, boolean committed) {}

    private final int instance;
    private final List<Run> all = new ArrayList<>();
    private final List<Run> kept = new ArrayList<>();
    private final Set<Run> changed = new HashSet<>();
    private int status = Reply.AUTOCOMMIT;

    Session(int instance) {
        this.instance = instance;
    }

    List<Run> runs(List<Sql> statements, List<String> parameters) {
        return statements.stream()
                .map(sql -> new Run(sql, sql.run(instance, parameters, SERIAL.incrementAndGet())))
                .toList();
    }

    /** How many of these come before the last commit among them, or with it; -1 if there is none. */
    private int committedBy(List<Run> runs) {
        boolean open = (status & Reply.IN_TRANSACTION) != 0;
        boolean manual = (status & Reply.AUTOCOMMIT) == 0;
        int count = -1;
        for (int i = 0; i < runs.size(); i++) {
            Sql.Kind kind = runs.get(i).sql().kind();
            boolean ends = kind == Sql.Kind.COMMIT || kind == Sql.Kind.DEFINITION;
            if (ends
                    || (kind == Sql.Kind.BEGIN && open)
                    || (!open && !manual && runs.get(i).statement().mayWrite())) {
                count = i + 1;
            }
            open = kind == Sql.Kind.BEGIN || (open && !ends && kind != Sql.Kind.ROLLBACK);
        }
        return count;
    }

    Optional<Transaction> commits(List<Run> runs) {
        int count = committedBy(runs);
        List<Run> own = runs.subList(0, Math.max(0, count));
        return count < 0 ? Optional.empty() : transaction(joined(all, own), joined(kept, own));
    }

    /** Takes the server's answer to these. One that ends a transaction and begins another keeps the rest for that. */
    Optional<End> answered(List<Run> runs, Reply reply) {
        int count = committedBy(runs);
        int succeeded =
                reply.error() == 0 ? runs.size() : Math.min(reply.affected().size(), runs.size() - 1);
        boolean wasAutomatic = (status & (Reply.IN_TRANSACTION | Reply.AUTOCOMMIT)) == Reply.AUTOCOMMIT;
        status = reply.status() < 0 ? status : reply.status();
        status &= reply.error() == DEADLOCK ? ~Reply.IN_TRANSACTION : ~0;
        Optional<End> end = Optional.empty();
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            all.add(run);
            if (i < succeeded) {
                ran(run, i < reply.affected().size() ? reply.affected().get(i) : 0);
            }
            if (i + 1 == count) {
                // A definition commits what came before it even if it fails, and so has each statement before an error.
                end = end(succeeded >= count
                        || run.sql().kind() == Sql.Kind.DEFINITION
                        || (wasAutomatic && !kept.isEmpty() && (status & Reply.IN_TRANSACTION) == 0));
            }
        }
        return (status & Reply.IN_TRANSACTION) != 0 || end.isPresent() ? end : end(false);
    }

    private void ran(Run run, long affected) {
        if (run.sql().kind() == Sql.Kind.ROLLBACK) {
            kept.clear();
        } else if (run.sql().kind() == Sql.Kind.ROLLBACK_TO) {
            while (!kept.isEmpty()
                    && !isSavepoint(kept.get(kept.size() - 1), run.sql().lastWord())) {
                kept.remove(kept.size() - 1);
            }
        } else {
            kept.add(run);
        }
        // Most clients ask for the rows found, by which an upsert that changes nothing counts 1.
        if (affected > (UPSERT.matcher(run.sql().text()).find() ? 1 : 0)) {
            changed.add(run);
        }
    }

    private static boolean isSavepoint(Run run, String name) {
        return run.sql().kind() == Sql.Kind.SAVEPOINT && run.sql().lastWord().equals(name);
    }

    /** The tap has rolled back in the place of these. */
    Optional<End> rolledBack(List<Run> runs) {
        all.addAll(runs);
        status &= ~Reply.IN_TRANSACTION;
        return end(false);
    }

    private Optional<End> end(boolean committed) {
        Optional<End> end = transaction(all, kept).map(ended -> new End(ended, committed));
        all.clear();
        kept.clear();
        changed.clear();
        return end;
    }

    private Optional<Transaction> transaction(List<Run> whole, List<Run> lasting) {
        return Optional.of(new Transaction(
                        instance,
                        statements(whole),
                        statements(lasting),
                        statements(lasting.stream().filter(changed::contains).toList())))
                .filter(it -> it.statements().stream().anyMatch(Statement::mayWrite));
    }

    private static List<Run> joined(List<Run> first, List<Run> then) {
        return Stream.concat(first.stream(), then.stream()).toList();
    }

    static List<Statement> statements(List<Run> runs) {
        return runs.stream().map(Run::statement).toList();
    }
}
