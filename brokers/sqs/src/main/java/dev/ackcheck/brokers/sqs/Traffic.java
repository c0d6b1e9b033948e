package dev.ackcheck.brokers.sqs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** What one trial's conversations and its session know together. */
final class Traffic {
    static final String LEASE = "visibility timeout";

    final Wire wire;
    final Receipts receipts = new Receipts();
    final PollGate gate = new PollGate();

    private final Queues queues;
    private final Map<String, List<Stamp>> stampsByMessageId = new ConcurrentHashMap<>();
    private final Map<String, QueueState> settings = new HashMap<>();
    private final Set<String> polled = ConcurrentHashMap.newKeySet();
    private final Map<String, List<Arrival>> arrivals = new HashMap<>();
    private final Set<Event> told = new HashSet<>();

    Traffic(Wire wire, Queues queues) {
        this.wire = wire;
        this.queues = queues;
    }

    void stored(String messageId, List<Stamp> stamps) {
        stampsByMessageId.put(messageId, stamps);
    }

    /** The MessageId goes first: a client gets only the attributes that it asks for, and copies have one body. */
    List<Stamp> identify(String messageId, String body, String attributes) {
        List<Stamp> known = stampsByMessageId.get(messageId);
        return known != null ? known : wire.messagesIn(body.getBytes(UTF_8), attributes);
    }

    /** Reading a queue would take from it, so the server's answer to a send stands for the message. */
    synchronized void arrived(String queue, Arrival arrival) {
        arrivals.computeIfAbsent(queue, name -> new ArrayList<>()).add(arrival);
    }

    synchronized List<Arrival> arrivals(String queue) {
        return Objects.requireNonNullElse(arrivals.remove(queue), List.of());
    }

    void leased(int instance, long seconds) {
        tellOnce(new Leased(instance, LEASE, TimeUnit.SECONDS.toMillis(seconds)));
    }

    QueueState settingsOf(String queue) {
        return settings.computeIfAbsent(queue, queues::state);
    }

    void settingsChanged() {
        settings.clear();
    }

    /** SQS has no subscription; an answered poll stands for one. */
    void polledBy(int instance, String queue) {
        polled.add(queue);
        tellOnce(new Subscribed(instance, queue, 0, false, settingsOf(queue).maxReceives()));
    }

    Set<String> polled() {
        return Set.copyOf(polled);
    }

    void tellOnce(Event event) {
        if (told.add(event)) {
            wire.saw(event);
        }
    }
}
