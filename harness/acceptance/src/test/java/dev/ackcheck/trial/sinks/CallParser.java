package dev.ackcheck.trial.sinks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.fuzz.Parser;
import java.util.List;
import java.util.Map;

public final class CallParser implements Parser {
    @Override
    public List<String> seeds() {
        return List.of(
                "250m",
                "{\"a\": {\"b\": 1}}",
                "Subject: =?UTF-8?B?aGk=?=\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\nContent-Transfer-Encoding: base64\r\n\r\naGk=\r\n--b--\r\n");
    }

    /** A mail or a call counts, however it is formed. */
    @Override
    public void check(byte[] input) {
        String text = Parser.text(input);
        Payload payload = new Payload(List.of(Map.entry("grpc-timeout", text)), text);
        Grpc.timeoutMillis(payload);
        payload.valueAt("$.a.b");
        assertThat(MailText.of(input).startsWith(text)).isTrue();
    }

    /** The mail library searches the class path for each mail. */
    @Override
    public int runs() {
        return 500;
    }
}
