package dev.ackcheck.brokers.kafka;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.message.FetchResponseData.AbortedTransaction;
import org.apache.kafka.common.record.internal.BaseRecords;
import org.apache.kafka.common.record.internal.MemoryRecords;
import org.apache.kafka.common.record.internal.RecordBatch;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/** Finds the trial's messages in records. */
final class Records {
    private Records() {}

    /** By offset. Batches may be compressed, and the last may be cut short, as the client's own reader allows. */
    static NavigableMap<Long, List<Stamp>> identifyAll(Wire wire, @Nullable BaseRecords records) {
        return identifyAll(wire, records, List.of());
    }

    /** Leaves out each aborted transaction: its producer's batches from its first offset to that producer's next marker. */
    static NavigableMap<Long, List<Stamp>> identifyAll(
            Wire wire, @Nullable BaseRecords records, List<AbortedTransaction> aborted) {
        NavigableMap<Long, List<Stamp>> found = new TreeMap<>();
        List<AbortedTransaction> unended = new ArrayList<>(aborted);
        if (records != null) {
            for (RecordBatch batch : ((MemoryRecords) records).batches()) {
                Predicate<AbortedTransaction> holdsBatch = transaction -> batch.isTransactional()
                        && transaction.producerId() == batch.producerId()
                        && transaction.firstOffset() <= batch.lastOffset();
                if (batch.isControlBatch()) {
                    unended.removeIf(holdsBatch);
                } else if (unended.stream().noneMatch(holdsBatch)) {
                    batch.forEach(record -> found.put(
                            record.offset(),
                            identify(
                                    wire,
                                    record.headers(),
                                    Utils.toNullableArray(record.key()),
                                    Utils.toNullableArray(record.value()))));
                }
            }
        }
        return found;
    }

    static List<Stamp> identify(Wire wire, Header[] headers, byte @Nullable [] key, byte @Nullable [] value) {
        String stamp = Arrays.stream(headers)
                .filter(header -> header.key().equals(Stamp.HEADER))
                .map(header -> text(header.value()))
                .findFirst()
                .orElse(null);
        return wire.identify(stamp, value == null ? new byte[0] : value, () -> Arrays.stream(headers)
                .map(header -> text(header.value()))
                .collect(joining(" ", text(key) + " ", "")));
    }

    static String keysAndValues(@Nullable BaseRecords records) {
        StringJoiner all = new StringJoiner(" ");
        if (records instanceof MemoryRecords memory) {
            memory.records().forEach(record -> all.add(text(Utils.toNullableArray(record.key())))
                    .add(text(Utils.toNullableArray(record.value()))));
        }
        return all.toString();
    }

    static Arrival arrival(ConsumerRecord<byte[], byte[]> record) {
        Map<String, String> headers = headers(record);
        headers.putIfAbsent("key", text(record.key()));
        return new Arrival(record.partition() + "@" + record.offset(), text(record.value()), headers);
    }

    static Map<String, String> headers(ConsumerRecord<byte[], byte[]> record) {
        Map<String, String> headers = new HashMap<>();
        record.headers().forEach(header -> headers.put(header.key(), text(header.value())));
        return headers;
    }

    private static String text(byte @Nullable [] bytes) {
        return bytes == null ? "" : new String(bytes, ISO_8859_1);
    }
}
