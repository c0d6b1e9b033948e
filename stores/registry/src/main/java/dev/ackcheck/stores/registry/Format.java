package dev.ackcheck.stores.registry;

import java.nio.ByteBuffer;
import java.util.Optional;

/** One parsed schema. What it reads and writes is the part of a message that follows the schema's id. */
interface Format {
    /** A field that no target knows. */
    String EXTRA = "ackcheckExtra";

    /** Throws IllegalArgumentException if the JSON does not fit */
    byte[] write(String record, String json);

    /** As JSON; nothing for bytes that do not fit. */
    Optional<String> read(ByteBuffer bytes);

    /** The text of a later version, with one more field in this record, that is compatible both ways. */
    String extended(String record);

    /** As a client asks for it that takes no source text. */
    String serialized();

    String sample();
}
