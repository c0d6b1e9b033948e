package dev.ackcheck.brokers.kafka;

import dev.ackcheck.brokers.contract.KafkaContract;
import dev.ackcheck.brokers.contract.Venue;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

class KafkaContractTest {
    @Nested
    class Local extends KafkaContract {
        Local() {
            super(Venue.LOCAL, "classic", "zstd");
        }
    }

    @Nested
    @Tag("full")
    class LocalWithTheConsumerProtocol extends KafkaContract {
        LocalWithTheConsumerProtocol() {
            super(Venue.LOCAL, "consumer", "lz4");
        }
    }

    @Nested
    class Containers extends KafkaContract {
        Containers() {
            super(Venue.CONTAINERS, "classic", "gzip");
        }
    }
}
