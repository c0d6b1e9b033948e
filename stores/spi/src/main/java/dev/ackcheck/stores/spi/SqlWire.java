package dev.ackcheck.stores.spi;

import java.util.List;

/** What a database's tap reports to, and asks of, the trial. Called on the tap's thread. */
public interface SqlWire {
    /** Before the statement reaches the server. For a COPY from the client, before its data does. */
    Gate statement(Statement statement);

    /**
     * Before anything that would commit a transaction that may have written: a COMMIT, or the request that ends an
     * implicit one.
     */
    Gate committing(Transaction transaction);

    /** The server's word on a transaction that may have written, before the client has it. The gate is for the reply. */
    Gate ended(Transaction transaction, boolean committed);

    /**
     * Something was held and its client left, so it never reached the server. A held commit lists its whole transaction.
     * If a write of that transaction had reached the server, {@link #ended} follows.
     */
    void discarded(List<Statement> statements);
}
