package dev.ackcheck.stores.spi;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A store with queries and transactions, in which an effect can be counted. Its methods go past the tap, bind each
 * {@code :name} with no type, and throw {@link QueryFailure}.
 */
public interface Database extends Store {
    /** Reads committed state with one statement, which may not write. */
    List<List<@Nullable String>> query(String query, Map<String, String> named);

    /** Writes, and commits. */
    void execute(String statement, Map<String, String> named);

    /** Deletes the rows that hold the {@code id} or the {@code key}, and returns whether there were any. */
    boolean deleteRows(String table, Map<String, String> named);

    /** Why this query can never count past one, if the query and the present schema show that. */
    Optional<String> countCap(String query);

    /** The keys of an effect that would count this message's rows in the table, if any row names it. */
    Optional<Map<String, String>> effectOn(String table, Map<String, String> named);

    boolean lockAwaited();

    /** For a program of Ackcheck's own. */
    int serverPort();
}
