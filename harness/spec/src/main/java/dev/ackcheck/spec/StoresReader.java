package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.stores.spi.DatabaseType;
import dev.ackcheck.stores.spi.StoreType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads each store's key. */
final class StoresReader {
    private static final Pattern TABLE = Pattern.compile("([A-Za-z_]\\w*\\.)?[A-Za-z_]\\w*");
    private static final Map<String, StoreType> INSTALLED = StoreType.installed();

    private StoresReader() {}

    static Stores read(Section root) {
        List<Stores.Asked> all = new ArrayList<>();
        Map<String, Path> subjects = new TreeMap<>();
        INSTALLED.forEach((name, type) -> root.optional(name).ifPresent(value -> {
            Section store = value.section().known();
            all.add(new Stores.Asked(
                    name,
                    settings(store, type),
                    store.optional("schema").map(SchemaFiles::text).orElse(null),
                    store.optional("listen").map(Value::port).orElse(null)));
            subjects.putAll(store.section("subjects").map(StoresReader::schemaFile));
        }));
        Optional<String> database = root.atMostOneOf(INSTALLED.values().stream()
                .filter(DatabaseType.class::isInstance)
                .map(StoreType::name)
                .toArray(String[]::new));
        return new Stores(
                List.copyOf(all),
                database.map(name -> database(name, root.section(name))).orElse(null),
                subjects);
    }

    static List<String> placeholders(Stores stores) {
        return stores.all().stream()
                .flatMap(store -> requireNonNull(INSTALLED.get(store.type())).placeholders().stream()
                        .map(part -> store.type() + "." + part))
                .toList();
    }

    static Path schemaFile(Value value) {
        BoundedFile.namedBy(value, "schema", 1);
        if (!value.text().matches("(?i).*\\.(avsc|json|proto)")) {
            throw value.invalid("Name an Avro schema, .avsc, or a Protobuf one, .proto");
        }
        return value.place()
                .file()
                .toAbsolutePath()
                .resolveSibling(value.text())
                .normalize();
    }

    static String table(Value value) {
        String table = value.text().strip();
        if (!TABLE.matcher(table).matches()) {
            throw value.invalid("Give a table's name with no quotes, as in orders or shop.orders");
        }
        return table;
    }

    private static Stores.Database database(String type, Section database) {
        Section inbox = database.section("inbox").known();
        return new Stores.Database(
                type,
                inbox.optional("table").map(StoresReader::table).orElse(null),
                inbox.optional("ttl").map(LimitsReader::duration).orElse(null),
                database.section("outbox")
                        .known()
                        .optional("table")
                        .map(StoresReader::table)
                        .orElse(null),
                database.optional("cdc").map(StoresReader::cdc).orElse(null));
    }

    private static Stores.Cdc cdc(Value value) {
        Section cdc = value.section().known();
        List<String> tables = cdc.required("tables", "[orders]").list(StoresReader::table);
        if (tables.isEmpty()) {
            throw value.error("has no tables", "Name one, as in tables: [orders]");
        }
        return new Stores.Cdc(tables, cdc.section("config").map(Placeholders::literal));
    }

    private static ServerSettings settings(Section server, StoreType type) {
        return new ServerSettings(
                server.optional("version")
                        .map(version -> ComposeFile.version(version, type.name(), type.signs()))
                        .orElse(null),
                server.optional("image").map(Placeholders::nonBlankLiteral).orElse(null),
                server.section("config").map(Placeholders::setting));
    }
}
