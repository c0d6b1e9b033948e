package dev.ackcheck.brokers.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class FirstAnswersTest {
    private static final TopicPartition ORDERS = new TopicPartition("orders", 0);

    private final FirstAnswers answers = new FirstAnswers();

    @Test
    void theFirstRecordsAskedForAgainWereDropped() {
        assertThat(answers.replacedBy(ORDERS, Set.of())).isEmpty();
        assertThat(answers.replacedBy(ORDERS, Set.of(0L))).isEmpty();
        assertThat(answers.replacedBy(ORDERS, Set.of())).isEmpty();
        assertThat(answers.replacedBy(ORDERS, Set.of(0L, 1L))).containsExactly(0L);
    }

    @Test
    void aSeekBackAfterMovingOnIsARedelivery() {
        answers.replacedBy(ORDERS, Set.of(0L));
        answers.movedOn(ORDERS);
        assertThat(answers.replacedBy(ORDERS, Set.of(0L))).isEmpty();
    }

    @Test
    void aRetryLoopStaysInSight() {
        answers.replacedBy(ORDERS, Set.of(0L));
        answers.replacedBy(ORDERS, Set.of(0L));
        assertThat(answers.replacedBy(ORDERS, Set.of(0L))).isEmpty();
        assertThat(answers.replacedBy(ORDERS, Set.of(0L))).isEmpty();
    }

    @Test
    void eachPartitionHasItsOwnFirstAnswer() {
        answers.replacedBy(ORDERS, Set.of(0L));
        assertThat(answers.replacedBy(new TopicPartition("orders", 1), Set.of(0L)))
                .isEmpty();
        assertThat(answers.replacedBy(ORDERS, Set.of(0L))).containsExactly(0L);
    }
}
