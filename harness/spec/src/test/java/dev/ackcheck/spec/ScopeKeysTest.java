package dev.ackcheck.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Oracle;
import org.junit.jupiter.api.Test;

class ScopeKeysTest extends ReaderFixture {
    @Test
    void aFileNamesItsOraclesInAnySpelling() {
        assertThat(read(with("oracles: [v292, poison, V292]")).chosenOracles())
                .containsExactly(Oracle.V292, Oracle.V293);
        assertThat(read(with("oracles: shutdown")).chosenOracles()).containsExactly(Oracle.SHUTDOWN);
        assertThat(read(SMALLEST).chosenOracles()).containsExactly(Oracle.values());
        assertError(with("oracles: [V2920]")).contains("oracles.0", "V292");
    }

    @Test
    void eachOfSeveralQueuesCanBeTheJudgedOne() {
        Target target = read(with("consumes: {from: [orders, refunds, orders]}"));

        assertThat(target.queue()).isEqualTo("orders");
        assertThat(target.from("refunds").queue()).isEqualTo("refunds");
        assertThat(target.from("refunds").queues()).containsExactly("orders", "refunds");
    }

    @Test
    void whatTakesOneQueueRefusesSeveral() {
        assertError(with("consumes: {from: []}")).contains("names no queue");
        assertError(with("consumes: {from: [a, b], via: {exchange: shop}}")).contains("consumes.via", "several");
        assertError("""
                java: {project: ., handler: "a.B#c"}
                broker: {type: rabbitmq}
                consumes: {from: [a, b]}
                effects: {charge: {http: POST /charges}}
                """).contains("consumes.from", "a target file for each");
    }
}
