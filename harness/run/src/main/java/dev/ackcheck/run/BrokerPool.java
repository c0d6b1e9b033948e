package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.NoBroker;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.spec.Target;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts a server when a trial first needs one, and keeps it for the trials after. */
final class BrokerPool implements AutoCloseable {
    private record Kind(String type, ServerSettings settings) {}

    /** A server, how many more trials it can take, and when it was last given back. */
    private record Slot(Broker broker, Semaphore room, AtomicReference<Instant> returned) {
        private static final int WHOLE = Integer.MAX_VALUE;

        int share(boolean alone) {
            return alone || !broker.shareable() ? WHOLE : 1;
        }
    }

    private static final Duration LONGEST_IDLE = Duration.ofSeconds(30);

    private final @Nullable String providerName;
    private final Consumer<String> progress;
    private final TimeSheet sheet;
    private final Map<Kind, List<Slot>> slots = new ConcurrentHashMap<>();
    private final Map<Kind, String> providers = new ConcurrentHashMap<>();
    private @Nullable Provider provider;

    BrokerPool(@Nullable String providerName, Consumer<String> progress, TimeSheet sheet) {
        this.sheet = sheet;
        this.providerName = providerName;
        this.progress = progress;
    }

    synchronized Provider provider() {
        if (provider == null) {
            provider = Providers.choose(providerName, progress);
        }
        return provider;
    }

    /** The one that last ran the target's broker, which is local where its image could not be had. */
    @Nullable
    String providerOf(Target target) {
        return providers.get(
                new Kind(BrokerTypes.of(target).name(), target.broker().settings()));
    }

    /** A trial that interrupts its broker must have it {@code alone}. */
    <T> T lend(Target target, boolean alone, Function<Broker, T> trial) {
        BrokerType type = BrokerTypes.of(target);
        if (type instanceof NoBroker none) {
            return trial.apply(none);
        }
        ServerSettings settings = target.broker().settings();
        List<Slot> shelf = slots.computeIfAbsent(new Kind(type.name(), settings), kind -> new CopyOnWriteArrayList<>());
        Slot slot = free(shelf, alone).orElseGet(() -> take(shelf, type, settings, alone));
        try {
            return trial.apply(slot.broker());
        } finally {
            slot.returned().set(Instant.now());
            slot.room().release(slot.share(alone));
            slots.values().forEach(BrokerPool::closeSpares);
        }
    }

    /** Plays that overlap need many servers at once, and then none. The first of each kind stays. */
    private static void closeSpares(List<Slot> shelf) {
        for (Slot slot : shelf.stream().skip(1).toList()) {
            if (requireNonNull(slot.returned().get()).plus(LONGEST_IDLE).isBefore(Instant.now())
                    && slot.room().tryAcquire(Slot.WHOLE)) {
                shelf.remove(slot);
                slot.broker().close();
            }
        }
    }

    private static Optional<Slot> free(List<Slot> shelf, boolean alone) {
        return shelf.stream()
                .filter(slot -> slot.broker().alive() && slot.room().tryAcquire(slot.share(alone)))
                .findFirst();
    }

    /** One start at a time, since a server that has just been returned may make the next start needless. */
    private Slot take(List<Slot> shelf, BrokerType type, ServerSettings settings, boolean alone) {
        synchronized (shelf) {
            Optional<Slot> returned = free(shelf, alone);
            if (returned.isPresent()) {
                return returned.get();
            }
            progress.accept("starting " + type.name() + " (" + provider().name() + " provider)");
            Slot slot = new Slot(
                    sheet.timed("servers", type.name(), () -> type.start(settings, provider())),
                    new Semaphore(Slot.WHOLE),
                    new AtomicReference<>(Instant.now()));
            slot.room().acquireUninterruptibly(slot.share(alone));
            shelf.add(slot);
            providers.put(
                    new Kind(type.name(), settings), slot.broker().server().provider());
            return slot;
        }
    }

    @Override
    public void close() {
        slots.values().forEach(shelf -> shelf.forEach(slot -> slot.broker().close()));
    }
}
