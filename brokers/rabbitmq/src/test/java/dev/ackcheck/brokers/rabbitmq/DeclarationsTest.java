package dev.ackcheck.brokers.rabbitmq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Setup.Bounded;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Which of a queue's declarations gives it its arguments. */
class DeclarationsTest extends OnAChannel {
    @BeforeEach
    void declareNothing() throws Exception {
        connect();
    }

    @Test
    void aRefusedDeclarationSetsNothing() throws IOException {
        assertThatThrownBy(() -> declare(Map.of("x-max-length", 5, "x-message-ttl", -1)))
                .isInstanceOf(IOException.class);
        channel = connection.createChannel();
        declare(Map.of("x-max-length", 7));

        assertThat(limits()).containsExactly("x-max-length 7");
    }

    @Test
    void aDeletedQueueTakesTheArgumentsOfItsNextDeclaration() throws IOException {
        declare(Map.of("x-max-length", 5));
        channel.queueDelete("orders");
        declare(Map.of("x-max-length", 7));

        assertThat(limits()).containsExactly("x-max-length 7");
    }

    @Test
    void soDoesOneWhoseClientAsksForNoReplies() throws IOException {
        channel.queueDeclareNoWait("orders", true, false, false, Map.of("x-max-length", 5));
        channel.queueDeleteNoWait("orders", false, false);
        channel.queueDeclareNoWait("orders", true, false, false, Map.of("x-max-length", 7));
        channel.queueDeclarePassive("orders");

        assertThat(limits()).containsExactly("x-max-length 7");
    }

    @Test
    void aQueueThatStandsKeepsItsArguments() throws IOException {
        declare(Map.of("x-queue-type", "quorum", "x-consumer-timeout", 90_000));
        // The broker does not compare this timeout, so it accepts both.
        declare(Map.of("x-queue-type", "quorum"));
        channel.basicGet("orders", false);

        assertThat(wire.events(Leased.class)).extracting(Leased::millis).containsExactly(90_000L);
    }

    private void declare(Map<String, Object> arguments) throws IOException {
        channel.queueDeclare("orders", true, false, false, arguments);
    }

    private List<String> limits() {
        return session.survey().stream()
                .filter(Bounded.class::isInstance)
                .map(bound -> ((Bounded) bound).setting())
                .toList();
    }
}
