package dev.ackcheck.brokers.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.brokers.spi.Holds;
import dev.ackcheck.brokers.spi.Stamp;
import dev.ackcheck.brokers.spi.Wire;
import dev.ackcheck.oracles.history.Event;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** A wire with one instance at a time, which keeps what it is told. */
public final class RecordingWire implements Wire {
    private final List<Event> events = new CopyOnWriteArrayList<>();
    private final Holds holds = new Holds();
    private final AtomicInteger instance = new AtomicInteger();

    public int nextInstance() {
        return instance.incrementAndGet();
    }

    public <E extends Event> List<E> events(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public List<String> messages(Class<? extends Event.AboutMessage> type) {
        return events(type).stream().map(Event.AboutMessage::message).toList();
    }

    @Override
    public void saw(Event event) {
        events.add(event);
    }

    @Override
    public int instanceAt(int clientPort) {
        return instance.get();
    }

    @Override
    public List<Stamp> messagesIn(byte[] body, String envelope) {
        return List.of(new Stamp(new String(body, UTF_8), 0));
    }

    @Override
    public Holds holds() {
        return holds;
    }
}
