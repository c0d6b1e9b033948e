package dev.ackcheck.run;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.spec.Target;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts a server when a trial first needs one, and keeps it for the trials after. */
final class BrokerPool implements AutoCloseable {
    private record Kind(String type, ServerSettings settings) {}

    private final @Nullable String providerName;
    private final Consumer<String> progress;
    private final TimeSheet sheet;
    private final Map<Kind, Shelf> shelves = new ConcurrentHashMap<>();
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
        if (!type.hasServer()) {
            return trial.apply(type.start(target.broker().settings(), provider()));
        }
        Kind kind = new Kind(type.name(), target.broker().settings());
        Shelf shelf = shelves.computeIfAbsent(kind, absent -> new Shelf(() -> start(type, kind)));
        Broker broker = shelf.take(alone);
        try {
            return trial.apply(broker);
        } finally {
            shelf.giveBack(broker);
            shelves.values().forEach(Shelf::closeSpares);
        }
    }

    private Broker start(BrokerType type, Kind kind) {
        progress.accept("starting " + type.name() + " (" + provider().name() + " provider)");
        Broker broker = sheet.timed("servers", type.name(), () -> type.start(kind.settings(), provider()));
        providers.put(kind, broker.server().provider());
        return broker;
    }

    @Override
    public void close() {
        shelves.values().forEach(Shelf::close);
    }
}
