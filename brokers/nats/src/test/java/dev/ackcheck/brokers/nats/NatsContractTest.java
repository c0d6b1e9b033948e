package dev.ackcheck.brokers.nats;

import dev.ackcheck.brokers.contract.NatsContract;
import dev.ackcheck.brokers.contract.Venue;
import io.nats.client.api.AckPolicy;
import org.junit.jupiter.api.Nested;

class NatsContractTest {
    @Nested
    class LocalPull extends NatsContract {
        LocalPull() {
            super(Venue.LOCAL, false, AckPolicy.Explicit);
        }
    }

    @Nested
    class LocalPush extends NatsContract {
        LocalPush() {
            super(Venue.LOCAL, true, AckPolicy.All);
        }
    }

    @Nested
    class Containers extends NatsContract {
        Containers() {
            super(Venue.CONTAINERS, false, AckPolicy.Explicit);
        }
    }
}
