package dev.ackcheck.trial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.history.Cue.LetterRead;
import dev.ackcheck.runtime.spi.Stamp;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LetterContentsTest {
    private static final String BODY = "{\"id\": \"m0123456789ab\", \"count\": 3, \"sku\": \"lamp\"}";

    private static LetterRead read(String body, Map<String, String> headers) {
        Outgoing sent = new Outgoing(new Stamp("m0123456789ab", 1), ISO_8859_1.encode(BODY), null, null, Map.of(), 0);
        return new LetterContents(new Letter(List.of(), "dlq", body, headers), sent).read();
    }

    @Test
    void findsThePayloadQuotedNestedOrInBase64() {
        assertThat(List.of(
                        BODY,
                        "{\"body\": \"" + BODY.replace("\"", "\\\"") + "\"}",
                        "{\"order\":" + BODY.replace(" ", "") + "}",
                        "{\"data\": \"" + Base64.getEncoder().encodeToString(BODY.getBytes(UTF_8)) + "\"}"))
                .allMatch(body -> read(body, Map.of()).payload());
        assertThat(read("{\"id\": \"m0123456789ab\", \"count\": 3}", Map.of()).payload())
                .isFalse();
    }

    @Test
    void theMessagesOwnFieldsAreNotTakenForTheLetters() {
        assertThat(read("{\"order\":" + BODY + ", \"error\": \"boom\"}", Map.of())
                        .added())
                .isEqualTo(Map.of("error", "boom"));
    }

    @Test
    void readsABinaryCount() {
        assertThat(read(BODY, Map.of("kafka_deliveryAttempt", "\0\0\0\n")).added())
                .containsEntry("kafka_deliveryAttempt", "10");
    }
}
