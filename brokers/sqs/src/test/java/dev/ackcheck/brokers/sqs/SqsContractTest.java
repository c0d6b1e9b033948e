package dev.ackcheck.brokers.sqs;

import dev.ackcheck.brokers.contract.SqsContract;
import dev.ackcheck.brokers.contract.Venue;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

class SqsContractTest {
    @Nested
    class LocalJson extends SqsContract {
        LocalJson() {
            super(Venue.LOCAL, true);
        }
    }

    @Nested
    @Tag("full")
    class LocalQuery extends SqsContract {
        LocalQuery() {
            super(Venue.LOCAL, false);
        }
    }

    @Nested
    class Containers extends SqsContract {
        Containers() {
            super(Venue.CONTAINERS, true);
        }
    }
}
