package dev.ackcheck.stores.spi;

import java.util.Set;

/** A store in which effects can be counted. A target has at most one. */
public interface DatabaseType extends StoreType {
    /**
     * What a statement says of how a target works.
     *
     * @param looks whether it could pick up work
     * @param marks whether it changes or deletes rows that are there, as ticking work off does
     * @param timed whether it asks for what is older than some time
     */
    record Purpose(boolean looks, boolean marks, boolean timed) {}

    /** If not, an effect's query is a JSON object with its collection, its filter as text, and its field or an empty text. */
    boolean takesSql();

    /** The tables that an effect's query reads, as its tap names them. */
    Set<String> tablesRead(String query);

    Purpose purposeOf(Statement statement);
}
