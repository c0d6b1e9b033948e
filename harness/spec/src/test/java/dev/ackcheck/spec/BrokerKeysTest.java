package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokerKeysTest extends ReaderFixture {
    private Target readFor(String broker, String message) {
        String text = with("broker: {type: " + broker + "}\nconsumes: {from: q, message: {" + message + "}}");
        return new TargetReader().read(write("ackcheck.yaml", text.getBytes(UTF_8)));
    }

    @Test
    void readsTheSubjectsOfAStream() {
        Target target = readFor("nats, topology: {ORDERS: {subjects: ['orders.>']}}", "");

        assertThat(target.broker().topology().get(0).subjects()).containsExactly("orders.>");
    }

    @Test
    void takesTheLongestFieldWithTheIdAsTheBody() {
        Consumes.Message message = readFor(
                        "redis-streams", "fields: {id: '${id}', order: 'order ${id}', note: 'a long text with no id'}")
                .consumes()
                .message();

        assertThat(message.fields().keySet()).containsExactly("id", "order", "note");
        assertThat(message.body()).isEqualTo(new Template("order ${id}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nats          | fields: {id: '${id}'}          | it has headers
            bullmq        | headers: {a: b}                | it has name and options
            redis-streams | headers: {a: b}                | it has fields
            redis-streams | fields: {type: created}        | has no field with ${id}
            redis-streams | body: x, fields: {id: '${id}'} | fields
            """)
    void refusesWhatTheBrokerCouldNotSend(String broker, String message, String error) {
        assertThatThrownBy(() -> readFor(broker, message))
                .isInstanceOf(TargetFileException.class)
                .hasMessageContaining(error);
    }
}
