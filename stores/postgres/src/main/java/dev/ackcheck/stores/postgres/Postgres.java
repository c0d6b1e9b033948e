package dev.ackcheck.stores.postgres;

import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import dev.ackcheck.stores.spi.StoreServer;
import dev.ackcheck.stores.sql.SqlType;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One server, with a database for each trial. */
public final class Postgres implements SqlType {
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

    @Override
    public Signs signs() {
        return new Signs(NAME, "postgres://", 5432, "postgres|^pg", "", List.of(), "postgres|postgresql|postgis");
    }

    @Override
    public String drivers() {
        return "(jdbc|r2dbc):postgresql|org\\.postgresql|-postgresql|-pg-client";
    }

    @Override
    public Set<String> keys() {
        return Set.of("schema", "inbox", "outbox", "cdc");
    }

    @Override
    public String subprotocol() {
        return "postgresql";
    }
}
