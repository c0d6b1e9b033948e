package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageBodyTest extends ReaderFixture {
    private byte[] sent(String messageKeys) {
        return read(withMessage(messageKeys))
                .consumes()
                .message()
                .body()
                .render(name -> "7")
                .getBytes(ISO_8859_1);
    }

    @Test
    void holdsTextAsItsUtf8Bytes() {
        assertThat(sent("body: 'é€😀 ${id}'")).isEqualTo("é€😀 7".getBytes(UTF_8));
        assertThat(read(with("consumes: {from: q, poison: [é, '']}")).consumes().poison())
                .containsExactly(new Template("Ã©"), new Template(""));
    }

    @Test
    void keepsTheRawBytesOfAFileAndFillsItsPlaceholders() {
        write("data/order.bin", new byte[] {-1, 0, '\r', '\n', '$', '{', 'i', 'd', '}'});

        assertThat(sent("body-file: data/order.bin")).containsExactly(-1, 0, '\r', '\n', '7');
    }

    @ParameterizedTest
    @ValueSource(strings = {"${id}", "$${id}", "$$${", "${${nope}}", "\u00ff\0$"})
    void sendsBase64ExactlyAsDecoded(String content) {
        byte[] bytes = content.getBytes(ISO_8859_1);

        assertThat(sent("body-base64: " + Base64.getEncoder().encodeToString(bytes)))
                .isEqualTo(bytes);
    }

    @Test
    void takesNullForNoKeyAndNoId() {
        Consumes.Message message =
                read(withMessage("key: ~, id: null")).consumes().message();

        assertThat(message.key()).isNull();
        assertThat(message.id()).isNull();
    }

    @Test
    void checksThePlaceholdersOfABodyFile() {
        write("order.json", "${ID}".getBytes(UTF_8));

        assertError(withMessage("body-file: order.json")).contains("body-file cannot use", "Use \"id\"");
    }

    @Test
    void takesABodyFileOfUpTo8Megabytes() {
        write("most.bin", new byte[8 << 20]);
        write("over.bin", new byte[(8 << 20) + 1]);

        assertThat(sent("body-file: most.bin").length).isEqualTo(8 << 20);
        assertError(withMessage("body-file: over.bin")).startsWith(":1: ").contains("larger than 8 MB");
    }

    @Test
    void sendsANumberAsKafkasSerializersDoAndAPoisonAsText() {
        Consumes.Message message = read(with(
                        "broker: {type: kafka}\nconsumes: {from: q, message: {body: '${id}', id-format: number, key-type: int64, body-type: INT32}}"))
                .message();

        assertThat(message.keyType().bytesOf("258").orElseThrow()).containsExactly(0, 0, 0, 0, 0, 0, 1, 2);
        assertThat(message.bodyType().bytesOf("258").orElseThrow()).containsExactly(0, 0, 1, 2);
        assertThat(message.bodyType().bytesOf("{")).isEmpty();
    }

    @Test
    void refusesABinaryTypeForWhatIsNoNumber() {
        assertError(with("broker: {type: kafka}\nconsumes: {from: q, message: {key-type: int64}}"))
                .contains("needs a key that is a number");
        assertError(withMessage("key-type: int64")).contains("not something that a rabbitmq message has");
    }
}
