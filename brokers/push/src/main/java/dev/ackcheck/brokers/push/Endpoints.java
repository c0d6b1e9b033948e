package dev.ackcheck.brokers.push;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Cue.ConnectionWithheld;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.spi.Wire;
import io.netty.channel.Channel;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The instances that take requests, as a load balancer's health check knows them. Only the sender's thread uses it. */
final class Endpoints {
    private static final Duration LOOK = Duration.ofMillis(50);

    record Endpoint(int instance, int port) {}

    private final Client client;
    private final Topology topology;
    private final Wire wire;
    private final Policy policy;
    private final Runnable onChange;
    private final Deque<Endpoint> up = new ArrayDeque<>();
    private final Set<Integer> known = new HashSet<>();
    private final Set<Integer> withheld = new HashSet<>();

    Endpoints(Client client, Topology topology, Wire wire, Policy policy, Runnable onChange) {
        this.client = client;
        this.topology = topology;
        this.wire = wire;
        this.policy = policy;
        this.onChange = onChange;
    }

    void watch() {
        Map<Integer, Integer> running = wire.consumerPorts();
        running.forEach((instance, port) -> {
            // Two instances cannot share a fixed port, and the one that has it would be taken for the other.
            boolean alone = topology.listen() == null || up.isEmpty();
            if (alone && known.add(instance)) {
                probe(new Endpoint(instance, Objects.requireNonNullElse(topology.listen(), port)));
            }
        });
        client.after(LOOK, this::watch);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing was sent.
    private void probe(Endpoint endpoint) {
        int instance = endpoint.instance();
        client.connect(endpoint.port(), connection -> {
            connection.ifPresent(Channel::close);
            boolean held = connection.isPresent()
                    && wire.holds().onConnectionsOf(instance).isPresent();
            if (held && withheld.add(instance)) {
                wire.saw(new ConnectionWithheld(instance));
            }
            if (connection.isEmpty() || held) {
                known.remove(instance);
                return;
            }
            up.add(endpoint);
            wire.saw(new Connected(instance, "an HTTP server"));
            topology.queues().forEach(path -> wire.saw(new Subscribed(instance, path, 0, false, policy.attempts)));
            wire.saw(new Leased(instance, "ack deadline", policy.deadline.toMillis()));
            onChange.run();
        });
    }

    /** Each in its turn. */
    Optional<Endpoint> next() {
        Optional<Endpoint> next = Optional.ofNullable(up.poll());
        next.ifPresent(up::add);
        return next;
    }

    /** It has died or stopped listening. One that still runs is looked at again. */
    void down(int instance) {
        if (up.removeIf(endpoint -> endpoint.instance() == instance)) {
            known.remove(instance);
        }
    }
}
