package dev.ackcheck.brokers.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Holds;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A wire with one instance at a time, which keeps what it is told. */
public final class RecordingWire implements Wire {
    private volatile boolean ownClients;
    private final List<Event> events = new CopyOnWriteArrayList<>();
    private final Holds holds = new Holds();
    private volatile @Nullable Hold publishHold;
    private final AtomicInteger instance = new AtomicInteger();

    /** Every publish waits for this, once it is set. */
    public void holdPublishes(Hold hold) {
        publishHold = hold;
    }

    @Override
    public Optional<Hold> publishing(int by, Set<String> destinations, List<Stamp> stamps, Supplier<String> content) {
        Optional<Hold> hold = Optional.ofNullable(publishHold).filter(Hold::active);
        hold.ifPresent(held -> destinations.forEach(destination -> saw(new PublishWithheld(by, destination))));
        return hold;
    }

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

    public void takeClientsForOwn() {
        ownClients = true;
    }

    @Override
    public boolean isOwnUser(int clientPort) {
        return ownClients;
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

    @Override
    public void learnt(Setup fact) {}
}
