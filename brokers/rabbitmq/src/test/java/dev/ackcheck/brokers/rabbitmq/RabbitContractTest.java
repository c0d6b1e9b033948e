package dev.ackcheck.brokers.rabbitmq;

import dev.ackcheck.brokers.contract.RabbitContract;
import dev.ackcheck.brokers.contract.Venue;
import org.junit.jupiter.api.Nested;

class RabbitContractTest {
    @Nested
    class Local extends RabbitContract {
        Local() {
            super(Venue.LOCAL);
        }
    }

    @Nested
    class Containers extends RabbitContract {
        Containers() {
            super(Venue.CONTAINERS);
        }
    }
}
