package dev.ackcheck.init;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.scan.payload.Expected;
import dev.ackcheck.scan.payload.Shape;
import dev.ackcheck.spec.Consumes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessageTest {
    private static Message message(String source, String broker) {
        Map<String, Shape> fields = new LinkedHashMap<>();
        fields.put("customerId", Shape.of(Shape.Form.INTEGER));
        fields.put("orderId", Shape.of(Shape.Form.INTEGER));
        fields.put("kind", new Shape(Shape.Form.TEXT, Map.of(), List.of("ping", "${paid}")));
        return new Message(
                new Expected(Shape.object(fields), "shop.OrderPaid", true, Shape.UNKNOWN, List.of(), null),
                new Sources(List.of(source)),
                broker);
    }

    @Test
    void givesTheIdToTheMessagesOwnFieldAndTriesEachValueOnce() {
        Message message = message("", "kafka");

        assertThat(message.toString())
                .contains("{\"customerId\": 1, \"orderId\": ${id}, \"kind\": \"ping\"}", "id-format: number");
        assertThat(message.vary()).isTrue();
        assertThat(message.toString()).contains("\"kind\": \"$${paid}\"");
        assertThat(message.vary()).isFalse();
    }

    @Test
    void takesABinaryKeyFromTheConfig() {
        assertThat(message("key-deserializer: org.apache.kafka.common.serialization.LongDeserializer", "kafka")
                        .toString())
                .contains("key-type: int64")
                .doesNotContain("body-type");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            kafka    | Size of data received by LongDeserializer is not 8                       | key-type: int64
            kafka    | Error deserializing VALUE: received by IntegerDeserializer is not 4      | body-type: int32
            kafka    | No type information in headers and no default type provided              | __TypeId__: shop.OrderPaid
            rabbitmq | MessageConversionException: Cannot convert from [[B]                     | content-type: application/json
            kafka    | Missing header 'event_id' for method parameter                           | event_id: "${id}"
            rabbitmq | KeyError: 'amount'                                                       | "amount": 100
            rabbitmq | Unrecognized field "kind" (class Order)                                  | "orderId": ${id}}
            """)
    void mendsItselfOnceFromAComplaint(String broker, String complaint, String mended) {
        Message message = message("", broker);

        assertThat(message.mend(complaint)).isTrue();
        assertThat(message.toString()).contains(mended);
        assertThat(message.mend(complaint)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"quantity": 1, "id": 1}                           | {"quantity": 1, "id": ${id}}                              | NUMBER
            {"data": {"order_id": "A-7", "note": "${x}"}}      | {"data": {"order_id": "${id}", "note": "$${x}"}}          | TOKEN
            {"userId": "u", "id": "0f8fad5b-d9cb-469f-a165-70867728950e"} | {"userId": "u", "id": "${id}"}                 | UUID
            """)
    void findsTheIdOfARealMessageHoweverItWasSaved(
            String json, String body, Consumes.IdFormat ids, @TempDir Path folder) throws IOException {
        assertThat(Sample.read(Files.writeString(folder.resolve("m.json"), "\uFEFF\r\n" + json + "\r\n")))
                .isEqualTo(new Sample(body, ids));
    }

    @Test
    void namesTheFirstCauseAndNotItsEchoes() {
        assertThat(
                        FirstCause.in(
                                "value.deserializer = class ErrorHandlingDeserializer\nERROR: relation \"orders\" does not exist\ngetaddrinfo ENOTFOUND sentry.io"))
                .hasValueSatisfying(
                        cause -> assertThat(cause.toString()).contains("Its tables are missing", "\"orders\""));
    }
}
