package dev.ackcheck.spec;

import dev.ackcheck.runtime.spi.ServerSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The real servers that a target keeps data in, beside its broker. */
public record Stores(@Nullable Postgres postgres, @Nullable Redis redis) {
    public static final Stores NONE = new Stores(null, null);

    /**
     * A database that is new for each trial.
     *
     * @param schema SQL text
     * @param inbox null to read it from the control's SQL; the outbox likewise
     * @param inboxTtl how long the inbox keeps a key, or null for ever
     */
    public record Postgres(
            ServerSettings settings,
            @Nullable String schema,
            @Nullable Integer listen,
            @Nullable String inbox,
            @Nullable Duration inboxTtl,
            @Nullable String outbox,
            @Nullable Cdc cdc) {}

    /** Debezium on these tables, with the user's own connector settings. */
    public record Cdc(List<String> tables, Map<String, String> config) {}

    public record Redis(ServerSettings settings, @Nullable Integer listen) {}

    /**
     * What any store needs to start.
     *
     * @param type its key in the target file
     */
    public record Asked(
            String type,
            ServerSettings settings,
            @Nullable String schema,
            @Nullable Integer listen) {}

    public List<Asked> all() {
        return Stream.concat(
                        Stream.ofNullable(postgres)
                                .map(it -> new Asked("postgres", it.settings(), it.schema(), it.listen())),
                        Stream.ofNullable(redis).map(it -> new Asked("redis", it.settings(), null, it.listen())))
                .toList();
    }

    public @Nullable Cdc cdc() {
        return postgres == null ? null : postgres.cdc();
    }
}
