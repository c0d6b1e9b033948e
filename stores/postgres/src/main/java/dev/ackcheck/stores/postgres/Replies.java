package dev.ackcheck.stores.postgres;

import dev.ackcheck.stores.spi.SqlWire;
import dev.ackcheck.stores.spi.Transaction;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Follows the server's side of a connection, and tells how each transaction ended. */
final class Replies {
    private final SqlWire wire;
    private final Outbox outbox;
    private final Portals portals;
    private final OpenTransaction transaction;
    private final Deque<Expected> expected = new ArrayDeque<>();
    private final Set<Run> commits = new HashSet<>();
    private boolean commitsWhenReady;
    private boolean readyDue = true;
    private boolean copyDue;
    private boolean skipping;
    private boolean copying;

    Replies(int instance, SqlWire wire, Outbox outbox, Portals portals) {
        this.wire = wire;
        this.outbox = outbox;
        this.portals = portals;
        transaction = new OpenTransaction(instance);
    }

    void expect(Expected reply) {
        expected.add(reply);
    }

    void expectReady() {
        readyDue = true;
    }

    void expectCopy() {
        copyDue = !skipping;
    }

    void expectCommit(Run commit) {
        commits.add(commit);
    }

    void expectImplicitCommit() {
        commitsWhenReady = true;
    }

    boolean commitInFlight() {
        return commitsWhenReady || !commits.isEmpty();
    }

    /** Whether the next request must wait, since the state that it will meet is not known yet. */
    boolean busy() {
        return (readyDue || copyDue) && !copying;
    }

    /** After an error, the server ignores all until the next Sync. */
    boolean skipping() {
        return skipping;
    }

    boolean copying() {
        return copying;
    }

    void copyEnded() {
        copying = false;
    }

    OpenTransaction snapshot() {
        return transaction.copy();
    }

    void read(byte[] frame) {
        if (!hides(frame)) {
            outbox.add(frame);
        }
        // A client may take any part of the answer for success, so none goes out before the outcome is known.
        if (copying || !(commitInFlight() || (skipping && readyDue))) {
            outbox.release();
        }
    }

    /** No more replies will come, so the server rolls back whatever is open. */
    void connectionEnded() {
        abandonExpected();
        readyDue = false;
        report(transaction.end(), false);
    }

    private boolean hides(byte[] frame) {
        ByteBuffer body = Frames.body(frame);
        switch (frame[0]) {
            case '1' -> {
                return next(Expected.Parsed.class).hidden();
            }
            case '2' -> {
                return next(Expected.Bound.class).hidden();
            }
            case 'C', 'I', 's', 'V' -> {
                if (expected.peek() instanceof Expected.Finished) {
                    return next(Expected.Finished.class).hidden();
                }
                completed(next(Expected.Completed.class), frame[0] == 'C' ? Frames.string(body) : "");
            }
            case 't' -> next(Expected.Described.class).types().accept(Frames.types(body));
            case 'E' -> refused(frame);
            case 'Z' -> ready(body.get());
            case 'G' -> {
                copying = true;
                copyDue = false;
            }
            case 'S' -> {
                if (Frames.string(body).equals("standard_conforming_strings")
                        && Frames.string(body).equals("off")) {
                    throw new IllegalStateException("the tap cannot read SQL with standard_conforming_strings off");
                }
            }
            default -> {}
        }
        return false;
    }

    private <T extends Expected> T next(Class<T> type) {
        if (!type.isInstance(expected.peek())) {
            throw new IllegalStateException("Postgres sent a reply that fits no request");
        }
        return type.cast(expected.remove());
    }

    private void completed(Expected.Completed reply, String tag) {
        if (tag.equals("PREPARE TRANSACTION")) {
            throw new IllegalStateException("the tap cannot follow a two-phase commit");
        }
        commits.remove(reply.run());
        reply.run().completed(tag);
        // A COMMIT of a failed transaction completes as ROLLBACK.
        report(transaction.ran(reply.run()), tag.equals("COMMIT"));
        if (reply.endsQuery() && !transaction.explicit()) {
            commitsWhenReady = false;
            report(transaction.end(), true);
        }
    }

    private void refused(byte[] error) {
        if (Frames.fatal(error)) {
            connectionEnded();
            return;
        }
        abandonExpected();
        skipping = true;
        transaction.fail();
        if (!transaction.explicit()) {
            report(transaction.end(), false);
        }
    }

    private void ready(byte status) {
        if (!skipping && !expected.isEmpty()) {
            throw new IllegalStateException("Postgres left a request unanswered");
        }
        abandonExpected();
        if (status == 'I') {
            portals.transactionEnded();
            report(transaction.end(), !skipping);
        } else {
            transaction.stillOpen(status == 'E');
        }
        skipping = false;
        readyDue = false;
    }

    private void abandonExpected() {
        for (Expected reply : expected) {
            if (reply instanceof Expected.Completed unanswered) {
                transaction.lost(unanswered.run());
            }
        }
        while (!expected.isEmpty()) {
            if (expected.removeLast() instanceof Expected.Parsed refused) {
                refused.undo().run();
            }
        }
        commits.clear();
        commitsWhenReady = false;
        copyDue = false;
        copying = false;
    }

    private void report(Optional<Transaction> ended, boolean committed) {
        ended.ifPresent(which -> outbox.gate(wire.ended(which, committed)));
    }
}
