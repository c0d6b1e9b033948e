package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IncidentTest extends ReaderFixture {
    @TempDir
    Path messages;

    private Incident incident(String body, String id, Map<String, String> headers) throws IOException {
        return Incident.read(
                Files.write(messages.resolve("message"), body.getBytes(ISO_8859_1)), read(SMALLEST), id, null, headers);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"id\":\"ord-4711\"}",
                "\u00ef\u00bb\u00bf{\r\n \"paid\": 1,\r\n \"id\" : \"ord-4711\"\r\n}\r\n",
                "<id>ord-4711</id>",
                "a=1&id=ord-4711&b=2"
            })
    void findsTheIdWhereTheTargetsOwnMessagesHaveItAndKeepsEveryByte(String body) throws IOException {
        assertThat(incident(body, null, Map.of())).isEqualTo(new Incident("ord-4711", body, null, Map.of()));
    }

    @Test
    void doesNotGuessBetweenTwoIds() {
        assertThatThrownBy(
                        () -> incident("{\"id\": \"ord-4711\", \"customer\": {\"id\": \"cus-9000\"}}", null, Map.of()))
                .hasMessageContaining("Give --id");
    }

    @Test
    void aNumberIsNotNamedByALongerOne() throws IOException {
        Incident incident = incident("\u00ff\u0001", "471100", Map.of());

        assertThat(incident.isNamedIn("/orders/471100/pay")).isTrue();
        assertThat(incident.isNamedIn("1471100 4711001")).isFalse();
    }
}
