package dev.ackcheck.stores.mongodb;

import dev.ackcheck.stores.spi.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonInt32;

/** Reads a command as a statement, and its reply as an outcome. */
final class Commands {
    private static final Set<String> WRITES = Set.of("insert", "update", "delete", "findandmodify");
    private static final Set<String> READS = Set.of("find", "aggregate", "count", "distinct", "getmore");
    private static final Set<String> NO_DATA = Set.of("lsid", "txnNumber", "$clusterTime", "$db");
    private static final AtomicLong SERIAL = new AtomicLong();

    private Commands() {}

    /** Nothing for one that touches no document. */
    static Optional<Statement> statementOf(Message request, int instance) {
        String command = request.command();
        if (command.equals("bulkwrite")) {
            throw new IllegalArgumentException(
                    "a client's bulkWrite across collections is not supported, and a collection's own is");
        }
        if (!WRITES.contains(command) && !READS.contains(command)) {
            return Optional.empty();
        }
        BsonDocument whole = request.whole();
        whole.keySet().removeAll(NO_DATA);
        Set<String> collection = Set.of(
                Texts.of(whole.get("collection", whole.values().iterator().next()))
                        .toLowerCase(Locale.ROOT));
        boolean writes = WRITES.contains(command);
        boolean merges = whole.getArray("pipeline", new BsonArray()).stream()
                .anyMatch(stage -> stage.asDocument().containsKey("$merge")
                        || stage.asDocument().containsKey("$out"));
        return Optional.of(new Statement(
                instance,
                command + " " + Texts.of(whole),
                List.of(),
                writes ? collection : Set.of(),
                writes ? Set.of() : collection,
                merges,
                false,
                SERIAL.incrementAndGet()));
    }

    /** Some documents of a write may have applied though others were refused. */
    static boolean applied(BsonDocument reply) {
        return number(reply, "ok") == 1 && (!reply.containsKey("writeErrors") || number(reply, "n") > 0);
    }

    static boolean changed(BsonDocument reply) {
        if (reply.containsKey("nModified")) {
            return number(reply, "nModified") > 0 || reply.containsKey("upserted");
        }
        return number(reply.getDocument("lastErrorObject", reply), "n") > 0;
    }

    static int number(BsonDocument reply, String field) {
        return reply.getNumber(field, new BsonInt32(0)).intValue();
    }
}
