package dev.ackcheck.brokers.spi;

import dev.ackcheck.oracles.Oracle;
import java.util.Set;

/** One kind of broker, found by {@link java.util.ServiceLoader}. */
public interface BrokerType {
    /** The value of {@code broker.type}. */
    String name();

    /** The keys that an entry of {@code broker.topology} may have. */
    Set<String> topologyKeys();

    /** Starts a scratch server and waits until it serves. */
    Broker start(ServerSettings settings, Provider provider);

    /** The delivery rule that makes this oracle's defect possible. */
    String rule(Oracle oracle, String version);

    /** How to mend this oracle's defect, in the idiom of the client that the tap saw. */
    String fix(Oracle oracle, String client);
}
