package dev.ackcheck.brokers.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.contract.RecordingWire;
import dev.ackcheck.runtime.spi.Stamp;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.compress.Compression;
import org.apache.kafka.common.record.internal.MemoryRecords;
import org.apache.kafka.common.record.internal.SimpleRecord;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordsTest {
    @ParameterizedTest
    @ValueSource(strings = {"none", "gzip", "snappy", "lz4", "zstd"})
    void readsEveryWholeBatchAndSkipsOneThatIsCutShort(String codec) {
        ByteBuffer whole = batch(5, codec, "a", "b");
        ByteBuffer cut = batch(7, codec, "c");
        cut.limit(cut.limit() - 1);
        ByteBuffer fetched = ByteBuffer.allocate(whole.remaining() + cut.remaining())
                .put(whole)
                .put(cut)
                .flip();

        assertThat(Records.identifyAll(new RecordingWire(), MemoryRecords.readableRecords(fetched)))
                .isEqualTo(Map.of(5L, List.of(new Stamp("a", 0)), 6L, List.of(new Stamp("b", 0))));
    }

    private static ByteBuffer batch(long offset, String codec, String... values) {
        SimpleRecord[] records = Stream.of(values)
                .map(value -> new SimpleRecord(value.getBytes(UTF_8)))
                .toArray(SimpleRecord[]::new);
        return MemoryRecords.withRecords(offset, Compression.of(codec).build(), records)
                .buffer();
    }
}
