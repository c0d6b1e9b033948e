package dev.ackcheck.stores.mysql;

import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import dev.ackcheck.stores.spi.StoreServer;
import dev.ackcheck.stores.sql.SqlType;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** One MySQL or MariaDB server, with a database and a user for each trial. */
public final class MySql implements SqlType {
    static final String NAME = "mysql";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Recipe recipe(ServerSettings settings) {
        return new MySqlRecipe(settings, new Account(0, "", "", ""));
    }

    @Override
    public StoreServer start(ServerSettings settings, Provider provider) {
        return MySqlServer.start(settings, provider);
    }

    @Override
    public Set<String> tablesRead(String query) {
        return Sql.split(query.replaceAll(":(id|key|seq)\\b", "?")).stream()
                .flatMap(part -> part.reads().stream())
                .collect(Collectors.toSet());
    }

    @Override
    public Signs signs() {
        return new Signs(NAME, "mysql://", 3306, "mysql|mariadb", "", List.of(), "mysql|mysql-server|mariadb");
    }

    @Override
    public String drivers() {
        return "(jdbc|r2dbc):(mysql|mariadb)|mysql-connector|mariadb-java-client|-(jdbc|reactive)-(mysql|mariadb)";
    }

    @Override
    public Set<String> keys() {
        return Set.of("schema", "inbox", "outbox");
    }

    @Override
    public String subprotocol() {
        return NAME;
    }
}
