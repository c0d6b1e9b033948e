package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.contract.RedisContract;
import dev.ackcheck.brokers.contract.Venue;
import io.lettuce.core.protocol.ProtocolVersion;
import org.junit.jupiter.api.Nested;

class RedisContractTest {
    @Nested
    class LocalResp2 extends RedisContract {
        LocalResp2() {
            super(Venue.LOCAL, ProtocolVersion.RESP2, false);
        }
    }

    @Nested
    class LocalResp3InTransactions extends RedisContract {
        LocalResp3InTransactions() {
            super(Venue.LOCAL, ProtocolVersion.RESP3, true);
        }
    }

    @Nested
    class Containers extends RedisContract {
        Containers() {
            super(Venue.CONTAINERS, ProtocolVersion.RESP3, false);
        }
    }
}
