package dev.ackcheck.stores.debezium;

import java.util.function.Consumer;
import java.util.regex.Pattern;

/** What the log of one Kafka Connect process has told so far. The wording is that of the pinned versions. */
final class Progress implements Consumer<String> {
    /** A connector that resumes stays in its search until the next change comes. */
    private static final Pattern STREAMING = Pattern.compile(
            "INFO PostgresStreamingChangeEventSource - (Processing messages|Searching for WAL resume position)");

    /** Connect outlives a task that failed. */
    private static final Pattern FAILED =
            Pattern.compile("ERROR (Worker|WorkerTask|WorkerConnector|StandaloneHerder|ErrorHandler) - ");

    private volatile boolean streaming;
    private volatile boolean failed;

    @Override
    public void accept(String line) {
        if (STREAMING.matcher(line).matches()) {
            streaming = true;
        } else if (FAILED.matcher(line).lookingAt()) {
            failed = true;
        }
    }

    boolean streaming() {
        return streaming;
    }

    boolean failed() {
        return failed;
    }
}
