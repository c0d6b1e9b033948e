package dev.ackcheck.trial.stores;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.resp.RedisRecipe;
import dev.ackcheck.brokers.resp.RedisStore;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.scenarios.StoreFaults;
import dev.ackcheck.spec.Stores;
import dev.ackcheck.spec.Target;
import dev.ackcheck.stores.debezium.Connector;
import dev.ackcheck.stores.postgres.Database;
import dev.ackcheck.stores.postgres.QueryFailure;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.process.Commands;
import dev.ackcheck.trial.process.Environment;
import dev.ackcheck.trial.sinks.EffectKey;
import dev.ackcheck.trial.sinks.Sinks;
import java.nio.file.Path;
import java.util.HashMap;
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
    private @Nullable LiveDatabase database;
    private @Nullable RedisStore redis;
    private @Nullable Connector connector;

    public TrialStores(Setting setting, Supplier<Environment> environment) {
        this.setting = setting;
        counts = new Counts(setting.journal(), setting.sinks().attribution());
        commands = new CommandSink(setting, counts, environment);
    }

    /** Returns the placeholders that lead to the stores. */
    public Map<String, String> open(Servers servers, Topology topology) {
        Map<String, String> placeholders = new HashMap<>();
        Stores asked = setting.target().stores();
        if (asked.postgres() != null) {
            database = new LiveDatabase(setting, requireNonNull(servers.postgres()), asked.postgres(), counts);
            placeholders.putAll(database.database().placeholders());
        }
        if (asked.redis() != null) {
            Integer fixed = asked.redis().listen();
            if (fixed != null) {
                Commands.checkPort(fixed, "redis.listen");
            }
            int port = fixed == null ? FreePorts.next() : fixed;
            redis = new RedisStore(new RedisRecipe(asked.redis().settings(), port), servers.provider(), topology);
            placeholders.putAll(Map.of(
                    "redis.url",
                    "redis://127.0.0.1:" + port,
                    "redis.host",
                    "127.0.0.1",
                    "redis.port",
                    Integer.toString(port)));
        }
        return placeholders;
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

    /** The last count. A store that has died meanwhile spoils the trial. */
    public void finish() {
        if ((redis != null && !redis.alive()) || (connector != null && !connector.alive())) {
            setting.journal()
                    .add(
                            new Spoiled(
                                    Cause.BROKER_UNAVAILABLE,
                                    "Redis or Debezium died during the trial. Check their settings, and the machine's memory."));
        }
        if (database != null) {
            database.sweep();
        }
        commands.lookAtAll();
    }

    public void trigger(String sql, String message) {
        try {
            database().execute(sql, message);
        } catch (QueryFailure e) {
            throw new Obstacle(
                    Cause.TRIGGER_FAILED,
                    "Postgres refused trigger.sql: " + e.getMessage() + ". Correct it, or postgres.schema.");
        }
    }

    public void disconnect(int instance) {
        if (database != null) {
            database.disconnect(instance);
        }
    }

    public boolean redisMayHoldWork() {
        return redis != null && redis.mayHoldWork();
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
                    "No row of " + tables + " could be deleted: " + e.getMessage()
                            + ". Check the tables named under postgres.");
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
        LiveDatabase opened = database;
        RedisStore keys = redis;
        try (opened;
                keys) {
            if (connector != null) {
                connector.close();
            }
        }
    }
}
