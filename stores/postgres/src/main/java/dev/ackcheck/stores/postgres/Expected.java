package dev.ackcheck.stores.postgres;

import java.util.List;
import java.util.function.Consumer;

/** A reply that the server owes. One that is hidden answers a request of the tap's own. */
sealed interface Expected {
    record Parsed(Runnable undo, boolean hidden) implements Expected {}

    record Bound(boolean hidden) implements Expected {}

    record Described(Consumer<List<Integer>> types) implements Expected {}

    /** The server commits the implicit transaction of a simple query before it completes the last statement. */
    record Completed(Run run, boolean endsQuery) implements Expected {}

    /** The end of an execution that is no new statement of the client's. */
    record Finished(boolean hidden) implements Expected {}
}
