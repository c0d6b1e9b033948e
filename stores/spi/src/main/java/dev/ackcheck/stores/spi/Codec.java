package dev.ackcheck.stores.spi;

import java.nio.file.Path;
import java.util.Optional;

/** A store that knows how messages are written. */
public interface Codec {
    enum Form {
        ORDINARY,
        /** By a later version of the schema, with one more field. */
        EXTENDED,
        /** With the id of a schema that the store lacks. */
        UNKNOWN_SCHEMA
    }

    /**
     * Writes JSON by a subject's schema.
     *
     * @param record which of the schema's messages it is; empty for the first
     * @throws IllegalArgumentException if the JSON does not fit, with the place and the cause
     */
    byte[] encode(String subject, String record, String json, Form form);

    /** As JSON; nothing for bytes that no schema here reads. */
    Optional<String> decode(byte[] bytes);

    /** A type of store whose stores are codecs. */
    interface Type extends StoreType {
        /** A pattern for the names of its schema files. */
        String schemaFiles();

        /** JSON that fits a schema file, with a value for every field. Each free text is the field's name. */
        String sampleOf(Path file);
    }
}
