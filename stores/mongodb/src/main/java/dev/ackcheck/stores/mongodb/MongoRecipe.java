package dev.ackcheck.stores.mongodb;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bson.BsonDocument;
import org.bson.BsonString;

/** One node, with a small cache. Transactions need it to be a replica set. */
record MongoRecipe(ServerSettings settings, int port) implements Recipe {
    private static final String PINNED = "8.0.23";
    private static final String SET = "replication.replSetName";
    private static final Map<String, String> TUNING = Map.of(
            SET,
            "rs0",
            "replication.oplogSizeMB",
            "64",
            "storage.wiredTiger.engineConfig.cacheSizeGB",
            "0.25",
            "systemLog.quiet",
            "true");
    private static final String SERVE = """
            mkdir -p "$FOLDER/data" && exec "${BIN:+$BIN/}mongod" --config "$FOLDER/mongod.conf" --setParameter diagnosticDataCollectionEnabled=false
            """;

    String replicaSet() {
        return requireNonNull(settings.merge(TUNING, Map.of()).get(SET));
    }

    @Override
    public List<Integer> ports() {
        return List.of(port);
    }

    /** JSON is YAML too. */
    @Override
    public Map<String, String> files(Site site) {
        Map<String, String> wiring = Map.of(
                "net.bindIp",
                site.bindAddress(),
                "net.port",
                Integer.toString(port),
                "net.unixDomainSocket.enabled",
                "false",
                "storage.dbPath",
                site.folder() + "/data");
        BsonDocument all = new BsonDocument();
        settings.merge(TUNING, wiring).forEach((key, value) -> all.put(key, new BsonString(value)));
        return Map.of("mongod.conf", all.toJson());
    }

    @Override
    public Launch local(Site site, Programs programs) {
        Path bin = programs.folderOf(new Programs.Native(
                "mongod",
                List.of("mongod", "--version"),
                Objects.requireNonNullElse(settings.version(), ""),
                version(),
                List.of(),
                "mongodb"));
        return new Launch(SERVE, Map.of("BIN", bin.toString(), "FOLDER", site.folder()));
    }

    @Override
    public String image() {
        return "mongo:" + version();
    }

    @Override
    public Launch inContainer(Site site) {
        return new Launch(SERVE, Map.of("FOLDER", site.folder()));
    }

    private String version() {
        return Objects.requireNonNullElse(settings.version(), PINNED);
    }
}
