package dev.ackcheck.stores.postgres;

import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.stores.spi.StoreServer;
import dev.ackcheck.stores.spi.StoreType;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/** One server, with a database for each trial. */
public final class Postgres implements StoreType {
    static final String NAME = "postgres";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Recipe recipe(ServerSettings settings) {
        return new PostgresRecipe(settings, new Endpoint(0, ""));
    }

    @Override
    public StoreServer start(ServerSettings settings, Provider provider) {
        return PostgresServer.start(settings, provider);
    }

    @Override
    public Set<String> tablesRead(String query) {
        Set<String> tables = new LinkedHashSet<>();
        Sql.split(query).forEach(part -> tables.addAll(part.reads()));
        return Collections.unmodifiableSet(tables);
    }
}
