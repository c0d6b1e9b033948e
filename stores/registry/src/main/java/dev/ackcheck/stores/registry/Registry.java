package dev.ackcheck.stores.registry;

import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Codec;
import dev.ackcheck.stores.spi.Store;
import dev.ackcheck.stores.spi.StoreServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stands in for a schema registry that speaks Confluent's API. Each trial has its own. */
public final class Registry implements Codec.Type {
    static final String NAME = "registry";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean hasServer() {
        return false;
    }

    @Override
    public Recipe recipe(ServerSettings settings) {
        throw new UnsupportedOperationException();
    }

    @Override
    public StoreServer start(ServerSettings settings, Provider provider) {
        return new StoreServer.OfKeys() {
            @Override
            public Store open(Store.Plan plan, Wire wire) {
                return new RegistryStore(plan, wire);
            }

            @Override
            public boolean alive() {
                return true;
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public Set<String> keys() {
        return Set.of("subjects");
    }

    @Override
    public Signs signs() {
        return new Signs(NAME, "http://", 8081, "schema.?registry|^registry_url$", "", List.of(), "");
    }

    @Override
    public String drivers() {
        return "schema.registry.url|kafka-(avro|protobuf)-serializer";
    }

    @Override
    public Map<String, String> frameworkVariables() {
        return Stream.of("SPRING_KAFKA", "SPRING_KAFKA_CONSUMER", "SPRING_KAFKA_PRODUCER", "SPRING_KAFKA_STREAMS")
                .map(client -> client + "_PROPERTIES")
                .collect(Collectors.toMap(client -> client + "_SCHEMA_REGISTRY_URL", client -> "${registry.url}"));
    }

    @Override
    public String schemaFiles() {
        return ".*\\.(avsc|proto)";
    }

    @Override
    public String sampleOf(Path file) {
        return new Catalog().load("sample", file).format().sample();
    }
}
