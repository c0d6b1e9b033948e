package dev.ackcheck.stores.postgres;

import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;

/** A client library with one connection, which records ids in the ledger. */
interface Writer extends AutoCloseable {
    /** Commits one row. Gives "ok", or else the SQLSTATE or another word for the failure. */
    CompletableFuture<String> write(String id);

    /** Ends the connection with no goodbye. */
    @Override
    void close() throws SQLException;
}
