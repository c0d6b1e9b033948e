package dev.ackcheck.oracles.history;

import java.util.List;
import java.util.Map;

/** What a target keeps in stores of its own. The names are the saved history format. */
public sealed interface Storage extends Event.Topical {
    /** The store of what is on disk. */
    String FILES = "files";

    /** When the trial ended, the message's id was in this place of the store, such as a key or a file. */
    record Kept(String message, String store, String place) implements Storage {}

    /** The store holds something of the target's, which may be a message in a form that hides its id. */
    record StoreUsed(String store) implements Storage {}

    /** The target read or took from this place without naming a message. It is noted at most once a second. */
    record Scanned(String store, String place) implements Storage {}

    /** An effect with these keys would count the message's rows in this table. Only {@code init} looks. */
    record Countable(String table, Map<String, String> keys) implements Storage {}

    /** The declared effects are rows of these tables. */
    record CountedTables(List<String> tables) implements Storage {}

    /** This effect's query cannot count past one, for this reason. */
    record CountCapped(String effect, String reason) implements Storage {}

    /** A later commit for the message changed a row in the effect's tables, and the count stayed. */
    record Rewritten(String message, String effect) implements Storage {}

    /** The table holds the text by which Debezium stands in for a large value that an update left alone. */
    record PlaceholderStored(String table) implements Storage {}
}
