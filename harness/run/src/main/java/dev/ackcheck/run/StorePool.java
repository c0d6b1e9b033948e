package dev.ackcheck.run;

import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.spec.Stores;
import dev.ackcheck.spec.Target;
import dev.ackcheck.stores.spi.StoreServer;
import dev.ackcheck.stores.spi.StoreType;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts a store's server when a trial first needs one. All trials with the same settings share it. */
final class StorePool implements AutoCloseable {
    private record Kind(String type, ServerSettings settings) {}

    private final Map<Kind, Slot> slots = new ConcurrentHashMap<>();
    private final Consumer<String> progress;
    private final TimeSheet sheet;

    StorePool(Consumer<String> progress, TimeSheet sheet) {
        this.sheet = sheet;
        this.progress = progress;
    }

    /** By the store's type. */
    Map<String, StoreServer> serversFor(Target target, Provider provider) {
        Map<String, StoreServer> servers = new HashMap<>();
        for (Stores.Asked asked : target.stores().all()) {
            Slot slot = slots.computeIfAbsent(new Kind(asked.type(), asked.settings()), Slot::new);
            servers.put(asked.type(), slot.server(provider));
        }
        return servers;
    }

    @Override
    public void close() {
        slots.values().forEach(Slot::close);
    }

    /** Has its own lock, so that a server that is starting delays only the trials that need it. */
    private final class Slot {
        private final Kind kind;
        private @Nullable StoreServer server;

        Slot(Kind kind) {
            this.kind = kind;
        }

        synchronized StoreServer server(Provider provider) {
            if (server == null || !server.alive()) {
                close();
                progress.accept("starting " + kind.type() + " (" + provider.name() + " provider)");
                server = sheet.timed("servers", kind.type(), () -> StoreType.named(kind.type())
                        .start(kind.settings(), provider));
            }
            return server;
        }

        synchronized void close() {
            if (server != null) {
                server.close();
                server = null;
            }
        }
    }
}
