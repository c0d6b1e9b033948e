package dev.ackcheck.run;

import dev.ackcheck.brokers.spi.Broker;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The running servers of one kind. One starts at a time, since one that is given back may make the next start needless. */
final class Shelf {
    private static final Duration LONGEST_IDLE = Duration.ofSeconds(30);

    private static final class Slot {
        final Broker broker;
        int trials;
        boolean whole;
        Instant returned = Instant.now();

        Slot(Broker broker) {
            this.broker = broker;
        }

        boolean hasRoom(boolean alone) {
            return (trials == 0 || !(whole || alone)) && broker.alive();
        }

        Broker lend(boolean alone) {
            trials++;
            whole = alone || !broker.shareable();
            return broker;
        }
    }

    private final Supplier<Broker> start;
    private final List<Slot> slots = new ArrayList<>();
    private boolean starting;
    private Duration startTook = Duration.ZERO;

    Shelf(Supplier<Broker> start) {
        this.start = start;
    }

    Broker take(boolean alone) {
        return awaitRoomOrTurn(alone).orElseGet(() -> {
            try {
                Instant began = Instant.now();
                return add(new Slot(start.get()), alone, began);
            } finally {
                endStart();
            }
        });
    }

    /** Nothing where it is this trial's turn to start a server. */
    private synchronized Optional<Broker> awaitRoomOrTurn(boolean alone) {
        try {
            while (true) {
                Optional<Broker> free = slots.stream()
                        .filter(slot -> slot.hasRoom(alone))
                        .findFirst()
                        .map(slot -> slot.lend(alone));
                if (free.isPresent()) {
                    return free;
                }
                long patience = millisBeforeAnother();
                if (!starting && patience <= 0) {
                    starting = true;
                    return free;
                }
                wait(starting ? 0 : patience);
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    /** A few short plays are through sooner on one server, so a second starts only once the first has been out for as long as that takes. */
    private long millisBeforeAnother() {
        return slots.size() == 1 && slots.get(0).trials > 0
                ? Duration.between(Instant.now(), slots.get(0).returned.plus(startTook))
                        .toMillis()
                : 0;
    }

    private synchronized Broker add(Slot slot, boolean alone, Instant began) {
        startTook = Duration.between(began, Instant.now());
        slots.add(slot);
        return slot.lend(alone);
    }

    private synchronized void endStart() {
        starting = false;
        notifyAll();
    }

    synchronized void giveBack(Broker broker) {
        for (Slot slot : slots) {
            if (slot.broker.equals(broker)) {
                slot.trials--;
                slot.returned = Instant.now();
            }
        }
        notifyAll();
    }

    /** Plays that overlap need many servers at once, and then none. The first stays. */
    void closeSpares() {
        Instant stale = Instant.now().minus(LONGEST_IDLE);
        remove(slot -> !slot.equals(slots.get(0)) && slot.trials == 0 && slot.returned.isBefore(stale))
                .forEach(Broker::close);
    }

    void close() {
        remove(slot -> true).forEach(Broker::close);
    }

    private synchronized List<Broker> remove(Predicate<Slot> which) {
        List<Slot> removed = slots.stream().filter(which).toList();
        slots.removeAll(removed);
        return removed.stream().map(slot -> slot.broker).toList();
    }
}
