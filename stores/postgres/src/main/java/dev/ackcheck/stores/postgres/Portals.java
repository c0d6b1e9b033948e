package dev.ackcheck.stores.postgres;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.postgresql.core.Oid;

/** The prepared statements and portals of one connection. */
final class Portals {
    private final Map<String, Prepared> statements = new HashMap<>();
    private final Map<String, Portal> portals = new HashMap<>();

    private static final class Prepared {
        final Optional<Sql> sql;
        List<Integer> types;

        Prepared(Optional<Sql> sql, List<Integer> types) {
            this.sql = sql;
            this.types = types;
        }
    }

    /** It has no SQL if it is empty, or has run before and only gives more rows. */
    record Portal(Optional<Sql> sql, List<String> parameters) {}

    /** Returns what takes it back, should the server refuse or skip it. */
    Runnable parse(byte[] frame) {
        ByteBuffer body = Frames.body(frame);
        String name = Frames.string(body);
        Optional<Sql> sql = Sql.split(Frames.string(body)).stream().findFirst();
        Prepared earlier = statements.put(name, new Prepared(sql, Frames.types(body)));
        return () -> statements.compute(name, (key, refused) -> earlier);
    }

    /** What takes the server's answer to a Describe of this statement. */
    Consumer<List<Integer>> describing(String name) {
        Prepared statement = named(name);
        return types -> statement.types = types;
    }

    void bind(byte[] frame) {
        ByteBuffer body = Frames.body(frame);
        String name = Frames.string(body);
        Prepared statement = named(Frames.string(body));
        List<Boolean> binary = IntStream.range(0, Frames.count(body))
                .mapToObj(index -> body.getShort() != 0)
                .toList();
        List<String> parameters = new ArrayList<>();
        int count = Frames.count(body);
        for (int index = 0; index < count; index++) {
            // One format stands for all, and none for text.
            boolean text = binary.isEmpty() || !binary.get(binary.size() == 1 ? 0 : index);
            int type = text ? Oid.TEXT : index < statement.types.size() ? statement.types.get(index) : Oid.UNSPECIFIED;
            parameters.add(Frames.value(body)
                    .map(value -> BinaryValues.text(type, value))
                    .orElse("NULL"));
        }
        portals.put(name, new Portal(statement.sql, List.copyOf(parameters)));
    }

    Portal execute(byte[] frame) {
        String name = Frames.string(Frames.body(frame));
        Portal portal = portals.put(name, new Portal(Optional.empty(), List.of()));
        return portal != null ? portal : new Portal(Optional.of(Sql.unknown("FETCH " + name)), List.of());
    }

    void transactionEnded() {
        portals.clear();
    }

    /** One that no Parse made comes from SQL's PREPARE. */
    private Prepared named(String name) {
        return statements.computeIfAbsent(
                name, key -> new Prepared(Optional.of(Sql.unknown("EXECUTE " + key)), List.of()));
    }
}
