package dev.ackcheck.brokers.push;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.HoldPoint;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import io.netty.channel.Channel;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Delivers each message until it is acked or has had its attempts. Only its client's thread uses it. */
@SuppressWarnings("FutureReturnValueIgnored") // A close that fails has ended the connection too.
final class Sender {
    /** One message, and how its attempts have gone. */
    static final class Pending {
        final Outgoing message;
        final Instant published = Instant.now();
        int attempts;
        int answered;
        int lastStatus;
        /** While it waits for a retry. */
        @Nullable
        Instant due;

        Pending(Outgoing message) {
            this.message = message;
        }
    }

    /** One request. It ends once, by its answer, its deadline or its instance's death. */
    private record Flight(Pending pending, int instance, Channel connection) {}

    private final PushType type;
    private final Policy policy;
    private final Topology topology;
    private final Wire wire;
    private final Client client;
    private final Endpoints endpoints;
    private final Set<Pending> unacked = new LinkedHashSet<>();
    private final Deque<Pending> ready = new ArrayDeque<>();
    private final Map<String, Deque<Pending>> byKey = new HashMap<>();
    private final Set<Flight> flights = new HashSet<>();
    private final List<Pending> dead = new ArrayList<>();
    private int connecting;

    Sender(PushType type, Policy policy, Topology topology, Wire wire, Client client) {
        this.type = type;
        this.policy = policy;
        this.topology = topology;
        this.wire = wire;
        this.client = client;
        endpoints = new Endpoints(client, topology, wire, policy, this::dispatch);
        client.after(Duration.ZERO, endpoints::watch);
    }

    void add(List<Outgoing> messages) {
        for (Outgoing message : messages) {
            Pending pending = new Pending(message);
            unacked.add(pending);
            Optional<Deque<Pending>> line = lineOf(pending);
            line.ifPresent(it -> it.add(pending));
            if (line.filter(it -> it.size() > 1).isEmpty()) {
                ready.add(pending);
            }
        }
        dispatch();
    }

    /** In an ordered subscription, one message of a key is out at a time. */
    private Optional<Deque<Pending>> lineOf(Pending pending) {
        return Optional.ofNullable(pending.message.key())
                .filter(any -> Boolean.parseBoolean(policy.get("ordered")))
                .map(key -> byKey.computeIfAbsent(key, first -> new ArrayDeque<>()));
    }

    /** While no instance listens, no attempt is spent. */
    private void dispatch() {
        while (!ready.isEmpty() && flights.size() + connecting < policy.concurrency) {
            Optional<Endpoints.Endpoint> endpoint = endpoints.next();
            if (endpoint.isEmpty()) {
                return;
            }
            Pending pending = ready.remove();
            int instance = endpoint.get().instance();
            connecting++;
            client.connect(endpoint.get().port(), connection -> {
                connecting--;
                if (connection.isPresent()) {
                    begin(new Flight(pending, instance, connection.get()));
                } else {
                    endpoints.down(instance);
                    ready.addFirst(pending);
                    dispatch();
                }
            });
        }
    }

    private void begin(Flight flight) {
        Pending pending = flight.pending();
        Stamp stamp = pending.message.stamp();
        flights.add(flight);
        pending.attempts++;
        client.after(policy.deadline, () -> fail(flight));
        unlessHeld(HoldPoint.DELIVERY, flight, new DeliveryWithheld(flight.instance(), stamp.message(), false), () -> {
            wire.saw(new Delivered(flight.instance(), stamp.message(), stamp.copy(), topology.source(), false));
            String id = Objects.requireNonNullElse(pending.message.brokerId(), stamp.message() + "-" + stamp.copy());
            PushType.Attempt attempt = new PushType.Attempt(
                    pending.message, id, pending.published, pending.attempts, pending.answered, pending.lastStatus);
            Client.post(
                    flight.connection(),
                    topology.source(),
                    type.request(attempt, policy),
                    status -> answered(flight, status));
        });
    }

    private void answered(Flight flight, int status) {
        Pending pending = flight.pending();
        String message = pending.message.stamp().message();
        if (!flights.contains(flight)) {
            return;
        }
        if (type.acks(status)) {
            unlessHeld(HoldPoint.ACK, flight, new AckWithheld(flight.instance(), message), () -> {
                wire.saw(new Acked(flight.instance(), message, topology.source(), null));
                flights.remove(flight);
                finish(pending);
            });
            return;
        }
        if (status > 0) {
            pending.lastStatus = status;
            pending.answered += status < 500 ? 1 : 0;
            wire.saw(
                    new Refused(flight.instance(), "it answered POST " + topology.source() + " with status " + status));
            wire.saw(new Rejected(flight.instance(), message, topology.source(), pending.attempts != policy.attempts));
        }
        fail(flight);
    }

    private void unlessHeld(HoldPoint point, Flight flight, Event withheld, Runnable step) {
        Optional<Hold> hold =
                wire.holds().covering(point, Stream.of(flight.pending().message.stamp()));
        if (hold.isEmpty()) {
            step.run();
            return;
        }
        wire.saw(withheld);
        hold.get()
                .onRelease(() -> client.after(Duration.ZERO, () -> {
                    if (flights.contains(flight)) {
                        step.run();
                    }
                }));
    }

    private void fail(Flight flight) {
        Pending pending = flight.pending();
        if (!flights.remove(flight)) {
            return;
        }
        flight.connection().close();
        if (pending.attempts == policy.attempts) {
            dead.add(pending);
            finish(pending);
            return;
        }
        // With no jitter, V305 would blame the target for this schedule.
        Duration backoff = policy.backoffAfter(pending.attempts)
                .multipliedBy(ThreadLocalRandom.current().nextInt(100, 150))
                .dividedBy(100);
        Instant due = Instant.now().plus(backoff);
        pending.due = due;
        client.after(backoff, () -> retry(pending, due));
        dispatch();
    }

    private void retry(Pending pending, Instant due) {
        if (due.equals(pending.due)) {
            pending.due = null;
            ready.addFirst(pending);
            dispatch();
        }
    }

    private void finish(Pending pending) {
        unacked.remove(pending);
        lineOf(pending).ifPresent(line -> {
            line.remove();
            line.stream().limit(1).forEach(ready::add);
        });
        dispatch();
    }

    /** Ends the requests to these instances, with whatever was held of them. Returns whether there were any. */
    boolean hangUp(IntPredicate instances) {
        List<Flight> ended = flights.stream()
                .filter(flight -> instances.test(flight.instance()))
                .toList();
        ended.forEach(this::fail);
        return !ended.isEmpty();
    }

    void died(int instance) {
        endpoints.down(instance);
        hangUp(other -> other == instance);
    }

    /** The first retry that is further off than this, with how far. */
    Optional<Map.Entry<Duration, Runnable>> retryPast(Duration horizon) {
        Instant now = Instant.now();
        return backingOff()
                .map(pending -> {
                    Instant due = requireNonNull(pending.due);
                    return Map.<Duration, Runnable>entry(Duration.between(now, due), () -> retry(pending, due));
                })
                .filter(wait -> wait.getKey().compareTo(horizon) > 0)
                .findFirst();
    }

    Stream<Pending> backingOff() {
        return unacked.stream().filter(pending -> pending.due != null);
    }

    Set<Pending> unacked() {
        return unacked;
    }

    List<Pending> dead() {
        return dead;
    }
}
