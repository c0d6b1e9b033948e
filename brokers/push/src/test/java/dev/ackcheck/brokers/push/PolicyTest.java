package dev.ackcheck.brokers.push;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PolicyTest {
    private static Policy of(Map<String, String> given) {
        return new Policy("webhook", new Webhook().defaults(), given);
    }

    @Test
    void theBackoffDoublesUpToItsLimit() {
        assertThat(of(Map.of()).backoffAfter(3)).isEqualTo(Duration.ofSeconds(4));
        assertThat(of(Map.of()).backoffAfter(500)).isEqualTo(Duration.ofSeconds(30));
    }

    @Test
    void namesWhatIsSupported() {
        assertThatThrownBy(() -> of(Map.of("retries", "3"))).hasMessageContaining("max-attempts");
        assertThatThrownBy(() -> of(Map.of("signature", "sha1"))).hasMessageContaining("stripe");
    }

    /** The second test case of RFC 4231. */
    @Test
    void signsTheBody() {
        assertThat(Signature.GITHUB.of("Jefe", "", 0, "what do ya want for nothing?".getBytes(UTF_8)))
                .isEqualTo("sha256=5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
    }
}
