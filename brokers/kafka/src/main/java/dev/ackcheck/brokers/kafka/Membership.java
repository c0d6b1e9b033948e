package dev.ackcheck.brokers.kafka;

import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.history.Event.Joined;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.function.ToLongFunction;
import org.apache.kafka.common.message.ConsumerGroupHeartbeatRequestData;
import org.apache.kafka.common.message.JoinGroupRequestData;
import org.apache.kafka.common.message.StreamsGroupHeartbeatRequestData;
import org.apache.kafka.common.message.SyncGroupRequestData;
import org.apache.kafka.common.message.SyncGroupResponseData;
import org.apache.kafka.common.protocol.Errors;

/** Turns one connection's group requests into leases and their renewals. */
final class Membership {
    private static final String SESSION = "session timeout";

    private final Link link;
    private final Wire wire;
    private final Members members;
    private final ToLongFunction<String> serverSessionMillis;
    private String client = "";
    private boolean named;

    Membership(Link link, Wire wire, Members members, ToLongFunction<String> serverSessionMillis) {
        this.members = members;
        this.link = link;
        this.wire = wire;
        this.serverSessionMillis = serverSessionMillis;
    }

    void introduced(String as, boolean byName) {
        client = as;
        named = byName;
    }

    void join(JoinGroupRequestData request) {
        leased(request.sessionTimeoutMs(), request.rebalanceTimeoutMs());
    }

    void syncing(SyncGroupRequestData request) {
        members.saw(link.instance(), request.groupId(), request.memberId());
    }

    void synced(SyncGroupResponseData response) {
        if (response.errorCode() == Errors.NONE.code()) {
            wire.saw(new Joined(link.instance()));
        }
    }

    void beat() {
        wire.saw(new LeaseRenewed(link.instance(), SESSION, List.of()));
    }

    void beat(ConsumerGroupHeartbeatRequestData request) {
        members.saw(link.instance(), request.groupId(), request.memberId());
        beat(request.memberEpoch(), "consumer", request.rebalanceTimeoutMs());
    }

    void beat(StreamsGroupHeartbeatRequestData request) {
        members.saw(link.instance(), request.groupId(), request.memberId());
        beat(request.memberEpoch(), "streams", request.rebalanceTimeoutMs());
    }

    private void beat(int epoch, String protocol, long rebalanceMillis) {
        if (epoch == 0) {
            leased(serverSessionMillis.applyAsLong(protocol), rebalanceMillis);
            wire.saw(new Joined(link.instance()));
        } else if (epoch > 0) {
            beat();
        }
    }

    private void leased(long sessionMillis, long rebalanceMillis) {
        wire.saw(new Leased(link.instance(), SESSION, sessionMillis));
        long interval = PollInterval.of(client, named, sessionMillis, rebalanceMillis);
        if (interval > 0) {
            wire.saw(new Leased(link.instance(), Lease.POLL_INTERVAL, interval));
        }
    }
}
