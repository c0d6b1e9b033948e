package dev.ackcheck.trial.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.Reply;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriggersTest {
    @ParameterizedTest
    @CsvSource({
        "202, queued, SUCCESS",
        "503, broker down, REFUSAL",
        "409, full, REFUSAL",
        "503, Timed out, UNKNOWN",
        "500, failed, UNKNOWN",
        "504, '', UNKNOWN",
        "408, '', UNKNOWN",
        "302, '', UNKNOWN"
    })
    void onlyAPlainNoIsARefusal(int status, String body, Reply reply) {
        assertThat(Triggers.replyOf(status, body)).isEqualTo(reply);
    }
}
