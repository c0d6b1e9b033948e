package dev.ackcheck.spec;

import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.stores.spi.DatabaseType;
import dev.ackcheck.stores.spi.StoreType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The servers that a target keeps data in, beside its broker.
 *
 * @param database the one among them in which effects are counted
 * @param subjects the schema files that its registry is given
 */
public record Stores(List<Asked> all, @Nullable Database database, Map<String, Path> subjects) {
    /**
     * What any store needs to start.
     *
     * @param type its key in the target file
     * @param schema the text that makes its tables
     */
    public record Asked(
            String type,
            ServerSettings settings,
            @Nullable String schema,
            @Nullable Integer listen) {}

    /**
     * A database that is new for each trial.
     *
     * @param inbox null to read it from the control's statements; the outbox likewise
     * @param inboxTtl how long the inbox keeps a key, or null for ever
     */
    public record Database(
            String type,
            @Nullable String inbox,
            @Nullable Duration inboxTtl,
            @Nullable String outbox,
            @Nullable Cdc cdc) {
        public DatabaseType kind() {
            return (DatabaseType) StoreType.named(type);
        }
    }

    /** Debezium on these tables, with the user's own connector settings. */
    public record Cdc(List<String> tables, Map<String, String> config) {}

    public boolean has(String type) {
        return all.stream().anyMatch(store -> store.type().equals(type));
    }

    public @Nullable Cdc cdc() {
        return database == null ? null : database.cdc();
    }
}
