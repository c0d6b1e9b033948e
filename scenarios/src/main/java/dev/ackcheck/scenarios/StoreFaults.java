package dev.ackcheck.scenarios;

import dev.ackcheck.runtime.spi.Hold;
import java.util.List;

/** What a script can do to the target's database, and to what reads its log. */
public interface StoreFaults {
    /** Keeps each commit that writes this message to one of these tables from the server. */
    Hold holdCommitsOf(String message, List<String> tables);

    Hold holdAllCommits();

    /** Has each table's next poll and each instance's next statement noted, even if there was one before. */
    void watchAfresh();

    /** Whether any of the target's statements is waiting for a lock. */
    boolean lockAwaited();

    /** Fails the next commit that would apply this effect of this message. */
    void failCommit(String message, String effect);

    /** Deletes the message's rows from these tables, past the target. Returns whether there were any. */
    boolean deleteRows(String message, List<String> tables);

    /** Writes the message's rows again as they are, past the target. */
    void updateRows(String message, List<String> tables);

    /** Puts on record each table of an effect that holds Debezium's stand-in for a value. */
    void findPlaceholders();

    /** SIGKILL for Debezium, which then resumes from its committed offset. */
    void crashConnector();

    void snapshotAgain();
}
