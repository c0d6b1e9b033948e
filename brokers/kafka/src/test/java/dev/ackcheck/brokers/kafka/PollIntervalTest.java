package dev.ackcheck.brokers.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PollIntervalTest {
    @ParameterizedTest
    @CsvSource({
        "apache-kafka-java 4.4.0, true, 60000, 60000",
        "confluent-kafka-python 2.3.0-rdkafka-2.3.0, true, 60000, 60000",
        "kafka-python-2.0.2, false, 60000, 60000",
        "consumer-billing-1, false, 60000, 60000",
        "aiokafka-0.12.0, false, 10000, 300000",
        "aiokafka-0.12.0, false, 3000, 3000",
        "sarama 1.43.0, true, 60000, 0",
        "kgo 1.18.0, true, 60000, 0",
        "kafkajs, false, 60000, 0"
    })
    void followsTheClient(String client, boolean named, long rebalanceMillis, long interval) {
        assertThat(PollInterval.of(client, named, 10_000, rebalanceMillis)).isEqualTo(interval);
    }
}
