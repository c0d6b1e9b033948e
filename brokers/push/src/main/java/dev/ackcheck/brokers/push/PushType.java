package dev.ackcheck.brokers.push;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Wire;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A service that delivers by HTTP, and takes a success for the ack. Ackcheck is the sender, so no server runs. */
abstract class PushType implements BrokerType {
    private static final Set<Oracle> OF_A_BROKER =
            Set.of(Oracle.V297, Oracle.V298, Oracle.V300, Oracle.V301, Oracle.DURABILITY, Oracle.RESUME);

    /** One try of one message. */
    record Attempt(Outgoing message, String id, Instant published, int number, int answered, int lastStatus) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Request(Map<String, String> headers, byte[] body) {}

    /** The values of {@code broker.config} where the target file gives none. An empty one is off. */
    abstract Map<String, String> defaults();

    abstract Request request(Attempt attempt, Policy policy);

    boolean acks(int status) {
        return status / 100 == 2;
    }

    /** Where a message goes that has had all its attempts; nothing if it is dropped. */
    abstract Optional<String> deadLetters(Policy policy);

    @Override
    public boolean hasServer() {
        return false;
    }

    @Override
    public boolean hasJavaClient() {
        return false;
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of();
    }

    @Override
    public Optional<String> lacks(Oracle oracle) {
        return Optional.of("The target has no connection to a broker, and publishes to none.")
                .filter(why -> OF_A_BROKER.contains(oracle));
    }

    @Override
    public Optional<String> caveat() {
        return Optional.of("Ackcheck was the sender, by the documented rules.");
    }

    @Override
    public Recipe recipe(ServerSettings settings) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        Policy policy = new Policy(name(), defaults(), settings.config());
        return new Broker.Serverless() {
            @Override
            public Session open(Topology topology, Wire wire) {
                return new PushSession(PushType.this, policy, topology, wire);
            }
        };
    }

    static Map<String, String> headersOf(Outgoing message) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.put("Content-Type", "application/json");
        headers.putAll(message.headers());
        return headers;
    }
}
