package dev.ackcheck.brokers.spi;

import dev.ackcheck.runtime.spi.Stamp;
import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A message for the driver to publish.
 *
 * @param lane the partition, counted round, on a broker that has partitions
 * @param binaryKey the bytes to send for the key, where it is not sent as text
 * @param fields the whole message, body included, where the target file gives it as fields; else empty
 */
public record Outgoing(
        Stamp stamp,
        ByteBuffer body,
        @Nullable String key,
        @Nullable String brokerId,
        Map<String, String> headers,
        int lane,
        Map<String, ByteBuffer> fields,
        Job job,
        @Nullable ByteBuffer binaryKey) {
    public Outgoing(
            Stamp stamp,
            ByteBuffer body,
            @Nullable String key,
            @Nullable String brokerId,
            Map<String, String> headers,
            int lane) {
        this(stamp, body, key, brokerId, headers, lane, Map.of(), Job.PLAIN, null);
    }

    public byte[] bytes() {
        byte[] bytes = new byte[body.remaining()];
        body.duplicate().get(bytes);
        return bytes;
    }
}
