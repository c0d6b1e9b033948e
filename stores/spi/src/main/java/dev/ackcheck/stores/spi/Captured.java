package dev.ackcheck.stores.spi;

import java.util.Map;

/** A database whose changes can be captured. */
public interface Captured extends Database {
    /** Updates the rows that hold the {@code id} or the {@code key}, and changes no value. */
    void updateRows(String table, Map<String, String> named);

    boolean holds(String table, String text);
}
