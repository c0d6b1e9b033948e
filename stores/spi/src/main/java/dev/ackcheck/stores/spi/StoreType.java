package dev.ackcheck.stores.spi;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;

/** A kind of server that a target keeps data in. Each is found by {@link ServiceLoader}. */
public interface StoreType {
    /** The stores on the class path, by name. */
    static Map<String, StoreType> installed() {
        Map<String, StoreType> types = new TreeMap<>();
        ServiceLoader.load(StoreType.class, StoreType.class.getClassLoader())
                .forEach(type -> types.put(type.name(), type));
        return types;
    }

    static StoreType named(String name) {
        return requireNonNull(installed().get(name), name);
    }

    /** Its key in a target file, and the first part of its placeholders. */
    String name();

    /** For fetching its programs ahead of a run. */
    Recipe recipe(ServerSettings settings);

    /** Starts what all trials with these settings share, and returns once it serves. */
    StoreServer start(ServerSettings settings, Provider provider);

    /** False for a stand-in, which has no recipe. */
    default boolean hasServer() {
        return true;
    }

    /** Those that it has in a target file, beside the keys of every server. */
    default Set<String> keys() {
        return Set.of();
    }

    /** What follows its name in each. */
    default List<String> placeholders() {
        return List.of("url", "host", "port");
    }

    Signs signs();

    /** A pattern for the libraries by which a JVM framework comes to use it. */
    String drivers();

    /** The standard properties of Spring Boot, Quarkus and Micronaut that lead to it, as variables with placeholders. */
    Map<String, String> frameworkVariables();
}
