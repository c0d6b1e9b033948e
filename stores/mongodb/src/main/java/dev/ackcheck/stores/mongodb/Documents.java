package dev.ackcheck.stores.mongodb;

import static java.util.Objects.requireNonNull;

import com.mongodb.MongoException;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.QueryFailure;
import dev.ackcheck.stores.spi.SqlWire;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bson.BSONException;
import org.bson.BsonBoolean;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.BsonValue;
import org.bson.Document;
import org.bson.json.JsonParseException;
import org.jspecify.annotations.Nullable;

/** One trial's database, and the tap in front of it. */
final class Documents implements Database {
    private final MongoDatabase admin;
    private final MongoDatabase database;
    private final int serverPort;
    private final Sessions sessions = new Sessions();
    private final Tap tap;
    private final boolean secured;

    Documents(MongoClient client, String name, int serverPort, @Nullable Integer listen, Wire wire, SqlWire sql) {
        admin = client.getDatabase("admin");
        database = client.getDatabase(name);
        this.serverPort = serverPort;
        secured = wire.tls().isPresent();
        int port = FreePorts.next();
        Redirection redirection = new Redirection(name, MongoServer.HOST + ":" + port, wire);
        tap = new Tap(
                port, listen, serverPort, wire, link -> new MongoConversation(link, wire, sql, redirection, sessions));
    }

    @Override
    public int serverPort() {
        return serverPort;
    }

    @Override
    public Map<String, String> placeholders() {
        return Map.of(
                "mongodb.url",
                "mongodb://" + MongoServer.HOST + ":" + tap.port() + "/" + database.getName()
                        + (secured ? "?tls=true" : ""),
                "mongodb.host",
                MongoServer.HOST,
                "mongodb.port",
                Integer.toString(tap.port()),
                "mongodb.user",
                MongoServer.USER,
                "mongodb.password",
                MongoServer.USER,
                "mongodb.database",
                database.getName());
    }

    @Override
    public List<List<@Nullable String>> query(String json, Map<String, String> named) {
        Query query = Query.of(json);
        MongoCollection<BsonDocument> collection = database.getCollection(query.collection(), BsonDocument.class);
        return asking(() -> query.field().isEmpty()
                ? List.of(row(Long.toString(collection.countDocuments(query.bound(named)))))
                : collection
                        .aggregate(List.of(
                                new BsonDocument("$match", query.bound(named)),
                                new BsonDocument(
                                        "$project", new BsonDocument("value", new BsonString("$" + query.field())))))
                        .map(found -> row(found.containsKey("value") ? Texts.of(found.get("value")) : ""))
                        .into(new ArrayList<>()));
    }

    private static List<@Nullable String> row(String cell) {
        return Collections.<@Nullable String>singletonList(cell);
    }

    @Override
    public void execute(String statement, Map<String, String> named) {
        throw new UnsupportedOperationException("a target file cannot give MongoDB an sql trigger");
    }

    @Override
    public boolean deleteRows(String table, Map<String, String> named) {
        return asking(() -> collection(table).stream()
                        .mapToLong(collection -> collection.find().into(new ArrayList<>()).stream()
                                .filter(found ->
                                        Stream.of("id", "key").map(named::get).anyMatch(Texts.of(found)::contains))
                                .mapToLong(found -> collection
                                        .deleteOne(new BsonDocument("_id", found.get("_id")))
                                        .getDeletedCount())
                                .sum())
                        .sum()
                > 0);
    }

    /** The tap names it in lower case. */
    private Optional<MongoCollection<BsonDocument>> collection(String table) {
        return database.listCollectionNames().into(new ArrayList<>()).stream()
                .filter(table::equalsIgnoreCase)
                .findFirst()
                .map(name -> database.getCollection(name, BsonDocument.class));
    }

    @Override
    public Optional<Map<String, String>> effectOn(String table, Map<String, String> named) {
        return asking(() -> collection(table).flatMap(collection -> collection.find().into(new ArrayList<>()).stream()
                .flatMap(found -> filters("", found, requireNonNull(named.get("id"))))
                .min(Comparator.comparing(
                        filter -> filter.values().iterator().next().isDocument()))
                .map(filter -> new TreeMap<>(Map.of(
                        "collection", collection.getNamespace().getCollectionName(), "filter", filter.toJson())))));
    }

    private static Stream<BsonDocument> filters(String path, BsonValue value, String id) {
        if (value.isDocument()) {
            return value.asDocument().entrySet().stream()
                    .flatMap(field ->
                            filters((path.isEmpty() ? "" : path + ".") + field.getKey(), field.getValue(), id));
        }
        if (value.isArray()) {
            return value.asArray().stream().flatMap(item -> filters(path, item, id));
        }
        return Stream.of(Texts.of(value))
                .filter(text -> text.contains(id))
                // The text around an id may differ from one message to the next.
                .map(text -> new BsonDocument(
                        path,
                        text.equals(id)
                                ? new BsonString("${id}")
                                : new BsonDocument("$regex", new BsonString("${id}"))));
    }

    @Override
    public Optional<String> countCap(String json) {
        Query query = Query.of(json);
        return asking(() -> {
            BsonDocument filter = query.unbound();
            return database
                    .getCollection(query.collection())
                    .listIndexes(BsonDocument.class)
                    .into(new ArrayList<>())
                    .stream()
                    .filter(index ->
                            index.getBoolean("unique", BsonBoolean.FALSE).getValue()
                                    || index.getString("name").getValue().equals("_id_"))
                    .filter(index -> !index.containsKey("partialFilterExpression"))
                    .map(index -> index.getDocument("key").keySet())
                    .filter(key ->
                            key.stream().allMatch(field -> filter.containsKey(field) && !filter.isDocument(field)))
                    .findFirst()
                    .map(key -> query.collection() + "." + String.join(", ", key) + " is unique");
        });
    }

    /** A transaction does not wait for another, but is refused, and its driver tries again. */
    @Override
    public boolean lockAwaited() {
        Document waiting = new Document("currentOp", 1)
                .append("ns", Pattern.compile("^" + database.getName() + "\\."))
                .append("writeConflicts", new Document("$gt", 0));
        return tap.call(sessions::conflicted)
                || !asking(() -> admin.runCommand(waiting).getList("inprog", Document.class))
                        .isEmpty();
    }

    /** The server would keep a dead instance's transaction, and its locks, for another minute. */
    @Override
    public void disconnect(int instance) {
        tap.disconnect(instance);
        List<BsonDocument> patterns = tap.call(() -> sessions.abandon(instance));
        if (!patterns.isEmpty()) {
            admin.runCommand(new Document("killAllSessionsByPattern", patterns));
        }
    }

    private static <T> T asking(Supplier<T> question) {
        try {
            return question.get();
        } catch (MongoException | BSONException | JsonParseException e) {
            throw new QueryFailure(String.valueOf(e.getMessage()), false, e);
        }
    }

    @Override
    public void close() {
        tap.close();
        try {
            database.drop();
        } catch (MongoException e) {
            // No name is used twice, so what is left harms no later trial, and goes with the server's folder.
        }
    }
}
