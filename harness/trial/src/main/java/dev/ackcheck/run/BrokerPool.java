package dev.ackcheck.run;

import dev.ackcheck.brokers.providers.Providers;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Provider;
import dev.ackcheck.brokers.spi.ServerSettings;
import dev.ackcheck.spec.Target;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts a server when a trial first needs one, and keeps it for the trials after. */
final class BrokerPool implements AutoCloseable {
    private record Kind(String type, ServerSettings settings) {}

    private final @Nullable String providerName;
    private final Consumer<String> progress;
    private final Map<Kind, Deque<Broker>> available = new ConcurrentHashMap<>();
    private final List<Broker> all = new CopyOnWriteArrayList<>();
    private @Nullable Provider provider;

    BrokerPool(@Nullable String providerName, Consumer<String> progress) {
        this.providerName = providerName;
        this.progress = progress;
    }

    synchronized Provider provider() {
        if (provider == null) {
            provider = Providers.choose(providerName, progress);
        }
        return provider;
    }

    <T> T lend(Target target, Function<Broker, T> trial) {
        BrokerType type = BrokerTypes.of(target);
        ServerSettings settings = new ServerSettings(
                target.broker().version(),
                target.broker().image(),
                target.broker().config());
        Deque<Broker> shelf =
                available.computeIfAbsent(new Kind(type.name(), settings), kind -> new ConcurrentLinkedDeque<>());
        Broker broker = take(shelf, type, settings);
        try {
            return trial.apply(broker);
        } finally {
            if (!broker.shareable()) {
                shelf.push(broker);
            }
        }
    }

    /** One start at a time, since a server that has just been returned may make the next start needless. */
    private Broker take(Deque<Broker> shelf, BrokerType type, ServerSettings settings) {
        synchronized (shelf) {
            shelf.removeIf(broker -> !broker.alive());
            Broker broker = shelf.poll();
            if (broker == null) {
                progress.accept("starting " + type.name() + " (" + provider().name() + " provider)");
                broker = type.start(settings, provider());
                all.add(broker);
            }
            if (broker.shareable()) {
                shelf.push(broker);
            }
            return broker;
        }
    }

    @Override
    public void close() {
        all.forEach(Broker::close);
    }
}
