package dev.ackcheck.brokers.spi;

import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A message for the driver to publish.
 *
 * @param lane the partition, counted round, on a broker that has partitions
 */
public record Outgoing(
        Stamp stamp,
        ByteBuffer body,
        @Nullable String key,
        @Nullable String brokerId,
        Map<String, String> headers,
        int lane) {
    public byte[] bytes() {
        byte[] bytes = new byte[body.remaining()];
        body.duplicate().get(bytes);
        return bytes;
    }
}
