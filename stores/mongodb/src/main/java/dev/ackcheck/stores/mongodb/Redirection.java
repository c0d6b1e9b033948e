package dev.ackcheck.stores.mongodb;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.spi.Wire;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonString;

/** Keeps every client on the tap, and in the trial's database whichever it names. Only the tap's thread uses it. */
final class Redirection {
    private static final Set<String> SYSTEM = Set.of("admin", "config", "local");
    private static final String DATABASE = "$db";

    private final String database;
    private final BsonString address;
    private final Wire wire;
    private final Map<String, String> namedByCollection = new HashMap<>();

    Redirection(String database, String address, Wire wire) {
        this.database = database;
        this.address = new BsonString(address);
        this.wire = wire;
    }

    static boolean greets(Message request) {
        return request.command().matches("hello|ismaster|\\$query");
    }

    void redirect(Message request, Set<String> written) {
        BsonDocument body = request.body();
        String named = body.getString(DATABASE, new BsonString("admin")).getValue();
        if (greets(request)) {
            body.keySet().removeAll(Set.of("compression", "speculativeAuthenticate"));
        } else if (request.command().startsWith("sasl")) {
            body.put(DATABASE, new BsonString("admin"));
        } else if (!SYSTEM.contains(named)) {
            body.put(DATABASE, new BsonString(database));
            written.stream()
                    .filter(collection -> !namedByCollection
                            .computeIfAbsent(collection, first -> named)
                            .equals(named))
                    .forEach(
                            collection -> wire.saw(
                                    new Spoiled(
                                            Cause.TAP_FAILED,
                                            "The target writes to \"" + collection
                                                    + "\" in two databases, and a trial has one. Rename one of the two for this run.")));
        }
    }

    /** With no version of the topology, a driver polls, and expects one reply to each request. */
    void introduce(BsonDocument greeting) {
        greeting.remove("topologyVersion");
        greeting.replace("hosts", new BsonArray(List.of(address)));
        greeting.replace("me", address);
        greeting.replace("primary", address);
    }
}
