package dev.ackcheck.spec;

import java.nio.ByteBuffer;
import java.util.Optional;

/** How a key or a body is serialized, as Kafka's own serializers do it. */
public enum DataType {
    TEXT,
    INT32,
    INT64;

    /** Nothing for what is to be sent as text, as a poison that is no number is. */
    public Optional<byte[]> bytesOf(String text) {
        if (this == TEXT || !text.matches(this == INT32 ? "-?\\d{1,9}" : "-?\\d{1,18}")) {
            return Optional.empty();
        }
        return Optional.of(
                this == INT32
                        ? ByteBuffer.allocate(Integer.BYTES)
                                .putInt(Integer.parseInt(text))
                                .array()
                        : ByteBuffer.allocate(Long.BYTES)
                                .putLong(Long.parseLong(text))
                                .array());
    }
}
