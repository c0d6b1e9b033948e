package dev.ackcheck.stores.mongodb;

import com.mongodb.MongoException;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Server;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.OwnKeys;
import dev.ackcheck.stores.spi.SqlWire;
import dev.ackcheck.stores.spi.Store;
import dev.ackcheck.stores.spi.StoreServer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.bson.BSONException;
import org.bson.BsonArray;
import org.bson.BsonValue;
import org.bson.Document;
import org.bson.json.JsonParseException;

/** A running server. It asks for no login, but knows one, for a target that insists. */
final class MongoServer implements StoreServer.OfDatabases {
    static final String HOST = "127.0.0.1";
    static final String USER = "ackcheck";

    private final Server server;
    private final int port;
    private final MongoClient client;
    private final AtomicInteger databases = new AtomicInteger();

    MongoServer(Server server, MongoRecipe recipe) {
        this.server = server;
        port = recipe.port();
        client = MongoClients.create("mongodb://" + HOST + ":" + port
                + "/?directConnection=true&serverSelectionTimeoutMS=5000&timeoutMS=60000");
        try {
            server.awaitServing(
                    "MongoDB", () -> !administer(new Document("ping", 1)).isEmpty());
            administer(new Document(
                    "replSetInitiate",
                    new Document("_id", recipe.replicaSet())
                            .append("members", List.of(new Document("_id", 0).append("host", HOST + ":" + port)))));
            server.awaitServing(
                    "MongoDB", () -> administer(new Document("isMaster", 1)).getBoolean("ismaster", false));
            administer(new Document("createUser", USER).append("pwd", USER).append("roles", List.of("root")));
        } catch (RuntimeException e) {
            client.close();
            throw e;
        }
    }

    private Document administer(Document command) {
        return client.getDatabase("admin").runCommand(command);
    }

    @Override
    public boolean alive() {
        return server.alive();
    }

    @Override
    public Database open(Store.Plan plan, Wire wire, SqlWire sql) {
        String name = "trial" + databases.incrementAndGet();
        try {
            if (plan.schema() != null) {
                prepare(name, plan.schema());
            }
            return new Documents(client, name, port, plan.listen(), wire, sql);
        } catch (Obstacle e) {
            throw OwnKeys.in(e, MongoDb.NAME);
        }
    }

    private void prepare(String name, String commands) {
        int number = 0;
        try {
            for (BsonValue command : BsonArray.parse(commands.replaceFirst("^\\x{FEFF}", ""))) {
                number++;
                client.getDatabase(name).runCommand(command.asDocument());
            }
        } catch (MongoException | BSONException | JsonParseException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "mongodb.schema" + (number == 0 ? "" : ", command " + number) + ": " + e.getMessage()
                            + ". Give a JSON list of commands, such as createIndexes.");
        }
    }

    @Override
    public void close() {
        try (server) {
            client.close();
        }
    }
}
