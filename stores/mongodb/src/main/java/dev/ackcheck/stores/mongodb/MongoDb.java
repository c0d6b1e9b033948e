package dev.ackcheck.stores.mongodb;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import dev.ackcheck.stores.spi.DatabaseType;
import dev.ackcheck.stores.spi.OwnKeys;
import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.stores.spi.StoreServer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One replica set of one node, with a database for each trial. */
public final class MongoDb implements DatabaseType {
    static final String NAME = "mongodb";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Recipe recipe(ServerSettings settings) {
        return new MongoRecipe(settings, 0);
    }

    @Override
    public StoreServer start(ServerSettings settings, Provider provider) {
        MongoRecipe recipe = new MongoRecipe(settings, FreePorts.next());
        return OwnKeys.serving(NAME, () -> provider.start(recipe), server -> new MongoServer(server, recipe));
    }

    @Override
    public boolean takesSql() {
        return false;
    }

    @Override
    public Set<String> tablesRead(String query) {
        return Set.of(Query.of(query).collection().toLowerCase(Locale.ROOT));
    }

    @Override
    public Purpose purposeOf(Statement statement) {
        String command = statement.sql().split(" ", 2)[0];
        boolean timed = statement.sql().contains("\"$lt");
        return new Purpose(
                command.matches("find|findandmodify|aggregate|distinct|getmore") || (timed && command.equals("update")),
                command.matches("update|delete|findandmodify"),
                timed);
    }

    @Override
    public Set<String> keys() {
        return Set.of("schema", "inbox", "outbox");
    }

    @Override
    public List<String> placeholders() {
        return List.of("url", "host", "port", "user", "password", "database");
    }

    @Override
    public Signs signs() {
        return new Signs(NAME, "mongodb://", 27_017, "mongo", "", List.of(), "mongo|mongodb|mongodb-community-server");
    }

    @Override
    public String drivers() {
        return "-mongodb|mongodb-driver|micronaut-mongo";
    }

    @Override
    public Map<String, String> frameworkVariables() {
        return Stream.of(
                        "SPRING_DATA_MONGODB_URI",
                        "SPRING_MONGODB_URI",
                        "QUARKUS_MONGODB_CONNECTION_STRING",
                        "MONGODB_URI")
                .collect(Collectors.toMap(name -> name, name -> "${mongodb.url}"));
    }
}
