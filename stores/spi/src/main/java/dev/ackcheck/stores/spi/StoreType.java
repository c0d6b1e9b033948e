package dev.ackcheck.stores.spi;

import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.util.ServiceLoader;
import java.util.Set;

/** A kind of server that a target keeps data in. Each is found by {@link ServiceLoader}. */
public interface StoreType {
    static StoreType named(String name) {
        return ServiceLoader.load(StoreType.class, StoreType.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the store " + name + " is not on the class path"));
    }

    /** Its key in a target file, and the first part of its placeholders. */
    String name();

    /** For fetching its programs ahead of a run. */
    Recipe recipe(ServerSettings settings);

    /** Starts what all trials with these settings share, and returns once it serves. */
    StoreServer start(ServerSettings settings, Provider provider);

    /** The tables that an effect's query reads, as its tap names them. None for a store that takes no queries. */
    default Set<String> tablesRead(String query) {
        return Set.of();
    }
}
