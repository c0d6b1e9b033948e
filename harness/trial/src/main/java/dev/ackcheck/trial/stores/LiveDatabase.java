package dev.ackcheck.trial.stores;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Stores;
import dev.ackcheck.spec.Target;
import dev.ackcheck.stores.postgres.Database;
import dev.ackcheck.stores.postgres.PostgresServer;
import dev.ackcheck.stores.postgres.Statement;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One trial's database: what the target writes there is counted, and what a script asks is done. */
public final class LiveDatabase implements RowSink.Recounts, AutoCloseable {
    private static final long SWEEP_INTERVAL_MILLIS = 200;

    private final Journal journal;
    private final Messages messages;
    private final RowCounts rows;
    private final RowSink sink;
    private final Database database;
    // A count may wait for a lock that only the tap's thread can free.
    private final ExecutorService counter = Executors.newSingleThreadExecutor();
    private final Set<String> entered = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> commitsUnderWay = new ConcurrentHashMap<>();
    private volatile boolean changed;
    private long sweptAt;

    LiveDatabase(TrialStores.Setting setting, PostgresServer server, Stores.Postgres asked, Counts counts) {
        journal = setting.journal();
        messages = setting.messages();
        Map<String, Effect.Rows> effects = new LinkedHashMap<>();
        Map<String, Set<String>> tables = new LinkedHashMap<>();
        journal.history().terms().effects().forEach(judged -> {
            if (setting.target().effects().get(judged.name()) instanceof Effect.Rows effect) {
                effects.put(judged.name(), effect);
                tables.put(judged.name(), tablesOf(effect));
            }
        });
        rows = new RowCounts(effects, journal, messages, counts, setting.courseOf());
        sink = new RowSink(tables, journal, messages, setting.sinks(), this);
        database = server.open(new Database.Plan(asked.schema(), asked.listen()), setting.wire(), sink);
    }

    /** Where the target's declared rows are, as the tap names tables. */
    public static Set<String> effectTables(Target target) {
        return target.effects().values().stream()
                .flatMap(effect -> effect instanceof Effect.Rows rows ? tablesOf(rows).stream() : Stream.empty())
                .collect(Collectors.toSet());
    }

    private static Set<String> tablesOf(Effect.Rows effect) {
        return effect.writes().isEmpty() ? Statement.tablesRead(effect.query()) : bare(effect.writes());
    }

    public static Set<String> bare(List<String> tables) {
        return tables.stream()
                .map(table -> table.substring(table.indexOf('.') + 1).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    Database database() {
        return database;
    }

    RowSink sink() {
        return sink;
    }

    /** Takes the counts that a message starts from. */
    void beforeEntry(String message) {
        if (!entered.contains(message)) {
            rows.count(database, 0, message, () -> false);
            entered.add(message);
        }
    }

    @Override
    public void expect(List<String> named) {
        named.forEach(message -> commitsUnderWay.merge(message, 1, Integer::sum));
    }

    @Override
    public void after(int instance, List<String> named, Runnable step) {
        changed = true;
        counter.execute(() -> {
            // With no message named, any one serves to read the counts that carry no id.
            (named.isEmpty() ? entered.stream().limit(1) : named.stream().filter(entered::contains))
                    .forEach(message -> rows.count(
                            database,
                            instance,
                            message,
                            () -> named.contains(message) || commitsUnderWay.containsKey(message)));
            named.forEach(
                    message -> commitsUnderWay.computeIfPresent(message, (key, count) -> count > 1 ? count - 1 : null));
            step.run();
        });
    }

    /** Finds what a commit did for messages that it did not name. */
    void sweepIfDue() {
        if (changed && journal.millis() - sweptAt >= SWEEP_INTERVAL_MILLIS) {
            sweep();
        }
    }

    void sweep() {
        changed = false;
        entered.forEach(message -> rows.count(database, 0, message, () -> commitsUnderWay.containsKey(message)));
        sweptAt = journal.millis();
    }

    /** Commits a statement for a message, past the tap. */
    void execute(String sql, String message) {
        expect(List.of(message));
        try {
            database.execute(sql, messages.values(message));
        } finally {
            after(0, List.of(message), () -> {});
        }
    }

    boolean deleteRows(String message, String table) {
        String name = Stream.of(table.toLowerCase(Locale.ROOT).split("[.]", 2))
                .map(part -> '"' + part.replace("\"", "\"\"") + '"')
                .collect(joining("."));
        String own = " from " + name
                + " own where strpos(own::text, cast(:id as text)) > 0 or strpos(own::text, cast(:key as text)) > 0";
        boolean any =
                !database.query("select 1" + own, messages.values(message)).isEmpty();
        execute("delete" + own, message);
        return any;
    }

    /** Returns once all that a dead instance committed has been counted. */
    void disconnect(int instance) {
        database.disconnect(instance);
        CompletableFuture.runAsync(() -> {}, counter).join();
    }

    @Override
    public void close() {
        try (database) {
            counter.shutdownNow();
        }
    }
}
