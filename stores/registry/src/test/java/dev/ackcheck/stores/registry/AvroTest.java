package dev.ackcheck.stores.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class AvroTest {
    private final Format order = new Avro("""
            {"type": "record", "name": "Order", "fields": [
              {"name": "id", "type": "string"},
              {"name": "cents", "type": ["null", "long"], "default": null}]}
            """, List.of());

    @Test
    void takesPlainJsonForAUnion() {
        byte[] bytes = order.write("", "{\"id\": \"a\", \"cents\": 5}");

        assertThat(bytes).containsExactly(2, 'a', 2, 10);
        assertThat(order.read(ByteBuffer.wrap(bytes)).orElseThrow()).contains("\"a\"", "5");
    }

    @Test
    void namesTheFieldThatDoesNotFit() {
        assertThatThrownBy(() -> order.write("", "{\"id\": \"a\", \"cents\": []}"))
                .hasMessageContaining("cents");
    }

    @Test
    void readsNothingFromBytesThatClaimAHugeText() {
        assertThat(order.read(ByteBuffer.wrap(new byte[] {-2, -1, -1, -1, 7}))).isEmpty();
    }
}
