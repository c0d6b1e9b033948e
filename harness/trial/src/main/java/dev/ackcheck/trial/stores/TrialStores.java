package dev.ackcheck.trial.stores;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Storage;
import dev.ackcheck.oracles.history.Storage.Kept;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.scenarios.StoreFaults;
import dev.ackcheck.spec.Stores;
import dev.ackcheck.spec.Target;
import dev.ackcheck.stores.debezium.Connector;
import dev.ackcheck.stores.spi.Captured;
import dev.ackcheck.stores.spi.Codec;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.QueryFailure;
import dev.ackcheck.stores.spi.Store;
import dev.ackcheck.stores.spi.StoreServer;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.process.Environment;
import dev.ackcheck.trial.sinks.EffectKey;
import dev.ackcheck.trial.sinks.Sinks;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Whatever stores the target asks for, for one trial. */
public final class TrialStores implements StoreFaults, AutoCloseable {
    /**
     * The trial that the stores belong to.
     *
     * @param courseOf what a message is known to do with no fault
     */
    public record Setting(
            Target target,
            Journal journal,
            Messages messages,
            Sinks sinks,
            Wire wire,
            Function<String, Course> courseOf) {}

    private final Setting setting;
    private final Counts counts;
    private final CommandSink commands;
    private final Map<String, Store> opened = new LinkedHashMap<>();
    private @Nullable LiveDatabase database;
    private @Nullable Connector connector;

    public TrialStores(Setting setting, Supplier<Environment> environment) {
        this.setting = setting;
        counts = new Counts(setting.journal(), setting.sinks().attribution());
        commands = new CommandSink(setting, counts, environment);
    }

    /** Returns the placeholders that lead to the stores. */
    public Map<String, String> open(Servers servers) {
        Map<String, String> placeholders = new HashMap<>();
        for (Stores.Asked asked : setting.target().stores().all()) {
            Store store = open(requireNonNull(servers.stores().get(asked.type())), asked);
            opened.put(asked.type(), store);
            placeholders.putAll(store.placeholders());
            if (store instanceof Codec codec) {
                setting.messages().bodies().use(codec);
            }
        }
        return placeholders;
    }

    private Store open(StoreServer server, Stores.Asked asked) {
        if (server instanceof StoreServer.OfDatabases databases) {
            database = new LiveDatabase(setting, databases, asked, counts);
            return database.database();
        }
        return ((StoreServer.OfKeys) server)
                .open(
                        new Store.Plan(
                                asked.schema(), asked.listen(), setting.target().subjects()),
                        setting.wire().of(asked.type()));
    }

    /** Starts Debezium, once the target has had the chance to create its tables. */
    public void capture(Programs programs, int brokerPort, Path log) {
        Stores.Cdc cdc = requireNonNull(setting.target().stores().cdc());
        Database source = database().database();
        Function<String, String> login =
                part -> requireNonNull(source.placeholders().get("postgres." + part));
        connector = new Connector(
                programs,
                new Connector.Source(
                        source.serverPort(),
                        login.apply("database"),
                        login.apply("user"),
                        login.apply("password"),
                        cdc.tables()),
                brokerPort,
                setting.target().queue(),
                cdc.config(),
                log);
        connector.start();
    }

    public void beforeEntry(String message) {
        if (database != null) {
            database.beforeEntry(message);
        }
        commands.beforeEntry(message);
    }

    @Override
    public void watchAfresh() {
        if (database != null) {
            database.sink().watchAfresh();
        }
    }

    public void countIfDue() {
        if (database != null) {
            database.sweepIfDue();
        }
        commands.lookIfDue();
    }

    public void age(Duration skipped) {
        opened.values().forEach(store -> store.age(skipped));
    }

    /** Notes how the rows that each message has left could be counted. */
    public void proposeEffects() {
        setting.journal().history().events(Stored.class).forEach(row -> database()
                .database()
                .effectOn(row.table(), setting.messages().values(row.message()))
                .ifPresent(keys -> setting.journal().add(new Storage.Countable(row.table(), keys))));
    }

    /** The last count, and what the stores keep. A store that has died meanwhile spoils the trial. */
    public void finish() {
        opened.forEach((type, store) -> {
            if (store.alive()) {
                store.contents().forEach(item -> noteKept(type, item));
            } else {
                spoilByDeath(type);
            }
        });
        if (connector != null && !connector.alive()) {
            spoilByDeath("Debezium");
        }
        if (database != null) {
            database.finish();
        }
        commands.lookAtAll();
    }

    private void noteKept(String type, Store.Item item) {
        setting.messages().namedIn(item.text()).stream()
                .filter(setting.wire()::follows)
                .forEach(message -> setting.journal().add(new Kept(message, type, item.place())));
    }

    private void spoilByDeath(String server) {
        setting.journal()
                .add(new Spoiled(
                        Cause.BROKER_UNAVAILABLE,
                        "The " + server
                                + " server died during the trial. Check its settings, and the machine's memory."));
    }

    public void trigger(String sql, String message) {
        try {
            database().execute(sql, message);
        } catch (QueryFailure e) {
            throw new Obstacle(
                    Cause.TRIGGER_FAILED,
                    "The database refused trigger.sql: " + e.getMessage() + ". Correct it, or "
                            + database().type() + ".schema.");
        }
    }

    public void disconnect(int instance) {
        opened.values().forEach(store -> store.disconnect(instance));
        if (database != null) {
            database.awaitCounts();
        }
    }

    @Override
    public Hold holdCommitsOf(String message, List<String> tables) {
        return database().sink().holdCommits(message, LiveDatabase.bare(tables));
    }

    @Override
    public Hold holdAllCommits() {
        return database().sink().holdCommits(null, List.of());
    }

    @Override
    public boolean lockAwaited() {
        return database().database().lockAwaited();
    }

    @Override
    public void failCommit(String message, String effect) {
        database().sink().failCommit(new EffectKey(message, effect));
    }

    @Override
    public boolean deleteRows(String message, List<String> tables) {
        try {
            return tables.stream()
                    .map(table -> database().deleteRows(message, table))
                    .reduce(false, Boolean::logicalOr);
        } catch (QueryFailure e) {
            throw new Obstacle(
                    Cause.FAULT_DID_NOT_LAND,
                    "No row of " + tables + " could be deleted: " + e.getMessage() + ". Check the tables named under "
                            + database().type() + ".");
        }
    }

    @Override
    public void updateRows(String message, List<String> tables) {
        try {
            tables.forEach(table -> ((Captured) database().database())
                    .updateRows(table, setting.messages().values(message)));
        } catch (QueryFailure e) {
            throw new Obstacle(
                    Cause.FAULT_DID_NOT_LAND, "No row of " + tables + " could be updated: " + e.getMessage() + ".");
        }
    }

    @Override
    public void findPlaceholders() {
        String text = requireNonNull(setting.target().stores().cdc())
                .config()
                .getOrDefault("unavailable.value.placeholder", "__debezium_unavailable_value");
        for (String table : LiveDatabase.effectTables(setting.target())) {
            try {
                if (((Captured) database().database()).holds(table, text)) {
                    setting.journal().add(new Storage.PlaceholderStored(table));
                }
            } catch (QueryFailure notOnTheSearchPath) {
                // Without this proof, a state that has changed is INCONCLUSIVE.
            }
        }
    }

    @Override
    public void crashConnector() {
        requireNonNull(connector).kill();
        connector.start();
    }

    @Override
    public void snapshotAgain() {
        requireNonNull(connector).kill();
        connector.startWithSnapshot();
    }

    private LiveDatabase database() {
        return requireNonNull(database);
    }

    @Override
    public void close() {
        LiveDatabase counted = database;
        try (counted) {
            if (connector != null) {
                connector.close();
            }
        } finally {
            opened.values().forEach(Store::close);
        }
    }
}
