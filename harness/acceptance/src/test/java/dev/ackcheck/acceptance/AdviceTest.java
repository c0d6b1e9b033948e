package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.Advice;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.NoBroker;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.check.Mechanism;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AdviceTest {
    @ParameterizedTest
    @EnumSource(Oracle.class)
    void everyOracleHasARuleAndAFixOnEveryBrokerAndOnNone(Oracle oracle) {
        Stream<BrokerType> types = Stream.concat(BrokerType.installed().values().stream(), Stream.of(new NoBroker()));

        assertThat(types).hasSizeGreaterThan(1).allSatisfy(type -> {
            Advice advice = type.advice(oracle, "latest", "", null);
            assertThat(advice.rule()).endsWith(".").doesNotContain("${");
            assertThat(advice.fix()).endsWith(".").doesNotContain("${");
        });
    }

    @ParameterizedTest
    @EnumSource(Mechanism.class)
    void everyMechanismChangesTheAdvice(Mechanism mechanism) {
        assertThat(BrokerType.installed().values()).anyMatch(type -> Stream.of(Oracle.values())
                .anyMatch(oracle ->
                        !type.advice(oracle, "latest", "", mechanism).equals(type.advice(oracle, "latest", "", null))));
    }

    @Test
    void theFixIsInTheIdiomOfTheClient() {
        assertThat(onRabbit(Oracle.V291, "amqplib 2.4.4", Mechanism.AUTO_ACK).fix())
                .contains("noAck");
        assertThat(onRabbit(Oracle.V291, "amqplib 2.4.4", null).fix())
                .contains("channel.ack")
                .doesNotContain("noAck");
        assertThat(onRabbit(Oracle.V291, "RabbitMQ Java", null).fix()).contains("basicAck");
        assertThat(onRabbit(Oracle.V291, "Pika", Mechanism.AUTO_ACK).fix()).startsWith("Turn auto-ack off");
    }

    @Test
    void aGuardTakenBeforeTheEffectIsNotBlamedOnAutoAck() {
        Advice advice = onRabbit(Oracle.V291, "amqplib", Mechanism.MARKED_BEFORE_EFFECT);

        assertThat(advice.rule()).contains("guard").doesNotContainIgnoringCase("auto-ack");
        assertThat(advice.fix()).contains("idempotency key").doesNotContain("noAck");
    }

    @Test
    void aMechanismLeavesTheAdviceOfOtherOraclesAlone() {
        assertThat(onRabbit(Oracle.SHUTDOWN, "amqplib", Mechanism.RECORDED_AFTER_EFFECT))
                .isEqualTo(onRabbit(Oracle.SHUTDOWN, "amqplib", null));
    }

    @Test
    void theCommonAlternativeFollowsABrokersFix() {
        assertThat(onRabbit(Oracle.RESUME, "amqplib", null).fix()).containsSubsequence("close event", " Or exit");
    }

    private static Advice onRabbit(Oracle oracle, String client, @Nullable Mechanism mechanism) {
        return BrokerType.installed().get("rabbitmq").advice(oracle, "4.3.0", client, mechanism);
    }
}
