package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.runtime.spi.ServerSettings;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code postgres} and {@code redis}. */
final class StoresReader {
    private static final int MAX_SCHEMA_MEGABYTES = 8;
    private static final Pattern TABLE = Pattern.compile("([A-Za-z_]\\w*\\.)?[A-Za-z_]\\w*");
    private static final List<String> POSTGRES_PLACEHOLDERS = Stream.of(
                    "url", "jdbc-url", "host", "port", "user", "password", "database")
            .map(name -> "postgres." + name)
            .toList();

    private StoresReader() {}

    static Stores read(Section root) {
        return new Stores(
                root.optional("postgres").map(StoresReader::postgres).orElse(null),
                root.optional("redis").map(StoresReader::redis).orElse(null));
    }

    static List<String> placeholders(Stores stores) {
        return Stream.concat(
                        stores.postgres() == null ? Stream.empty() : POSTGRES_PLACEHOLDERS.stream(),
                        stores.redis() == null ? Stream.empty() : Stream.of("redis.url", "redis.host", "redis.port"))
                .toList();
    }

    static String table(Value value) {
        String table = value.text().strip();
        if (!TABLE.matcher(table).matches()) {
            throw value.invalid("Give a table's name with no quotes, as in orders or shop.orders");
        }
        return table;
    }

    private static Stores.Postgres postgres(Value value) {
        Section postgres = value.section().known();
        Section inbox = postgres.section("inbox").known();
        return new Stores.Postgres(
                settings(postgres, "postgres"),
                postgres.optional("schema").map(StoresReader::schema).orElse(null),
                postgres.optional("listen").map(Value::port).orElse(null),
                inbox.optional("table").map(StoresReader::table).orElse(null),
                inbox.optional("ttl").map(LimitsReader::duration).orElse(null),
                postgres.section("outbox")
                        .known()
                        .optional("table")
                        .map(StoresReader::table)
                        .orElse(null),
                postgres.optional("cdc").map(StoresReader::cdc).orElse(null));
    }

    private static Stores.Cdc cdc(Value value) {
        Section cdc = value.section().known();
        List<String> tables = cdc.required("tables", "[orders]").list(StoresReader::table);
        if (tables.isEmpty()) {
            throw value.error("has no tables", "Name one, as in tables: [orders]");
        }
        return new Stores.Cdc(tables, cdc.section("config").map(Placeholders::literal));
    }

    private static Stores.Redis redis(Value value) {
        Section redis = value.section().known();
        return new Stores.Redis(
                settings(redis, "redis"),
                redis.optional("listen").map(Value::port).orElse(null));
    }

    private static ServerSettings settings(Section server, String type) {
        return new ServerSettings(
                server.optional("version")
                        .map(version -> ComposeFile.version(version, type))
                        .orElse(null),
                server.optional("image").map(Placeholders::nonBlankLiteral).orElse(null),
                server.section("config").map(Placeholders::setting));
    }

    private static String schema(Value value) {
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(BoundedFile.namedBy(value, "schema", MAX_SCHEMA_MEGABYTES)))
                    .toString();
        } catch (CharacterCodingException e) {
            throw value.error("names a file that is not UTF-8 text", "Save it as UTF-8");
        }
    }
}
