package dev.ackcheck.benchmark;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Holds;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Counts the messages whose acks a tap saw, and keeps nothing else. */
public final class CountingWire implements Wire {
    private final Holds holds = new Holds();
    private final Set<String> acked = ConcurrentHashMap.newKeySet();

    int acked() {
        return acked.size();
    }

    @Override
    public void saw(Event event) {
        if (event instanceof Event.Acked ack) {
            acked.add(ack.message());
        }
    }

    @Override
    public int instanceAt(int clientPort) {
        return 1;
    }

    @Override
    public List<Stamp> messagesIn(byte[] body, String envelope) {
        return List.of();
    }

    @Override
    public Holds holds() {
        return holds;
    }

    @Override
    public void learnt(Setup fact) {}

    @Override
    public Optional<Hold> publishing(
            int instance, Set<String> destinations, List<Stamp> stamps, Supplier<String> content) {
        return Optional.empty();
    }
}
