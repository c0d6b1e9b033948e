package dev.ackcheck.trial.stores;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Stores;
import dev.ackcheck.spec.Target;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.DatabaseType;
import dev.ackcheck.stores.spi.Store;
import dev.ackcheck.stores.spi.StoreServer;
import dev.ackcheck.stores.spi.StoreType;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.sinks.EffectKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One trial's database: what the target writes there is counted, and what a script asks is done. */
public final class LiveDatabase implements RowSink.Recounts, AutoCloseable {
    private static final long SWEEP_INTERVAL_MILLIS = 200;

    private final String type;
    private final Journal journal;
    private final Messages messages;
    private final RowCounts rows;
    private final CountCaps caps;
    private final Rewrites rewrites;
    private final RowSink sink;
    private final Database database;
    // A count may wait for a lock that only the tap's thread can free.
    private final ExecutorService counter = Executors.newSingleThreadExecutor();
    private final Set<String> entered = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> commitsUnderWay = new ConcurrentHashMap<>();
    private volatile boolean changed;
    private long sweptAt;

    LiveDatabase(TrialStores.Setting setting, StoreServer.OfDatabases server, Stores.Asked asked, Counts counts) {
        type = asked.type();
        journal = setting.journal();
        messages = setting.messages();
        Map<String, Effect.Rows> effects = new LinkedHashMap<>();
        Map<String, Set<String>> tables = new LinkedHashMap<>();
        journal.history().terms().effects().forEach(judged -> {
            if (setting.target().effects().get(judged.name()) instanceof Effect.Rows effect) {
                effects.put(judged.name(), effect);
                tables.put(judged.name(), tablesOf(setting.target(), effect));
            }
        });
        rows = new RowCounts(type, effects, journal, messages, counts, setting.courseOf());
        Map<String, String> counted = new LinkedHashMap<>();
        effects.forEach((name, effect) -> {
            if (!effect.state() && !counts.anonymous(name)) {
                counted.put(name, effect.query());
            }
        });
        caps = new CountCaps(counted, journal);
        rewrites = new Rewrites(counted.keySet(), counts, journal);
        sink = new RowSink(tables, journal, messages, setting.sinks(), this, (DatabaseType) StoreType.named(type));
        database = server.open(
                new Store.Plan(asked.schema(), asked.listen()), setting.wire().of(type), sink);
    }

    /** Where the target's declared rows are, as the tap names tables. */
    public static Set<String> effectTables(Target target) {
        return target.effects().values().stream()
                .flatMap(
                        effect -> effect instanceof Effect.Rows rows ? tablesOf(target, rows).stream() : Stream.empty())
                .collect(Collectors.toSet());
    }

    private static Set<String> tablesOf(Target target, Effect.Rows effect) {
        return effect.writes().isEmpty()
                ? requireNonNull(target.stores().database()).kind().tablesRead(effect.query())
                : bare(effect.writes());
    }

    public static Set<String> bare(List<String> tables) {
        return tables.stream()
                .map(table -> table.substring(table.indexOf('.') + 1).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    String type() {
        return type;
    }

    Database database() {
        return database;
    }

    RowSink sink() {
        return sink;
    }

    /** Takes the counts that a message starts from. */
    void beforeEntry(String message) {
        if (entered.isEmpty()) {
            caps.look(database);
        }
        if (!entered.contains(message)) {
            rows.count(database, 0, message, () -> false);
            entered.add(message);
        }
    }

    @Override
    public void expect(List<String> named) {
        for (String message : named) {
            if (commitsUnderWay.merge(message, 1, Integer::sum) == 1) {
                rewrites.beforeCommits(message);
            }
        }
    }

    @Override
    public void after(int instance, List<String> named, List<EffectKey> rowsChanged, Runnable step) {
        changed = true;
        counter.execute(() -> {
            // With no message named, any one serves to read the counts that carry no id.
            (named.isEmpty() ? entered.stream().limit(1) : named.stream().filter(entered::contains))
                    .forEach(message -> rows.count(
                            database,
                            instance,
                            message,
                            () -> named.contains(message) || commitsUnderWay.containsKey(message)));
            rowsChanged.forEach(key -> rewrites.counted(key, commitsUnderWay.getOrDefault(key.message(), 0) > 1));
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

    /** A target may make its tables only at its first message, so the caps get a second look. */
    void finish() {
        sweep();
        caps.look(database);
    }

    private void sweep() {
        changed = false;
        entered.forEach(message -> rows.count(database, 0, message, () -> commitsUnderWay.containsKey(message)));
        sweptAt = journal.millis();
    }

    /** Commits a statement for a message, past the tap. */
    void execute(String sql, String message) {
        pastTheTap(message, values -> {
            database.execute(sql, values);
            return true;
        });
    }

    boolean deleteRows(String message, String table) {
        return pastTheTap(message, values -> database.deleteRows(table, values));
    }

    private <T> T pastTheTap(String message, Function<Map<String, String>, T> write) {
        expect(List.of(message));
        try {
            return write.apply(messages.values(message));
        } finally {
            after(0, List.of(message), List.of(), () -> {});
        }
    }

    /** Returns once every commit that has ended has been counted. */
    void awaitCounts() {
        CompletableFuture.runAsync(() -> {}, counter).join();
    }

    @Override
    public void close() {
        counter.shutdownNow();
    }
}
