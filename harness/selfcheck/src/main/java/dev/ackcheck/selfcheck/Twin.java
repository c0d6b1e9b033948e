package dev.ackcheck.selfcheck;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.runtime.os.OwnClassPath;
import dev.ackcheck.stores.spi.DatabaseType;
import dev.ackcheck.stores.spi.StoreType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A target for one broker or store, and the verdict that a sound set-up gives it. */
public enum Twin {
    BROKEN(Verdict.CONFIRMED),
    FIXED(Verdict.REFUTED);

    public static final Oracle ORACLE = Oracle.V292;
    public static final List<String> STORES = StoreType.installed().values().stream()
            .filter(StoreType::hasServer)
            .map(StoreType::name)
            .toList();

    private final Verdict due;

    Twin(Verdict due) {
        this.due = due;
    }

    public Verdict due() {
        return due;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String targetOn(String subject) {
        return subject + "-" + label();
    }

    /**
     * The file stays, so that a result can be run again.
     *
     * @param subject the broker, or one of {@link #STORES}
     * @param images those that take the place of a default, by type
     */
    public Path write(Path folder, String subject, String broker, Map<String, String> images) throws IOException {
        Class<?> handler = handlerOf(subject);
        Files.writeString(
                Files.createDirectories(folder).resolve("schema.sql"),
                "create table ledger (id text); create table inbox (id varchar(64) primary key);");
        return Files.writeString(
                folder.resolve(targetOn(subject) + ".ackcheck.yaml"),
                """
                source: %s.java
                java:
                  classpath: [%s]
                  handler: %s#%s
                  options: [-XX:TieredStopAtLevel=1, -XX:+UseSerialGC]
                broker: {%stype: %s}
                consumes:
                  from: orders
                  message: {body: "${id}"}
                """.formatted(
                                        handler.getSimpleName(),
                                        OwnClassPath.entries().stream()
                                                .map(Twin::quoted)
                                                .collect(joining(", ")),
                                        handler.getName(),
                                        label(),
                                        imageOf(broker, images),
                                        broker)
                        + keysOf(subject, imageOf(subject, images)));
    }

    private static String keysOf(String subject, String image) {
        String charge = "effects:\n  charge: {http: POST /charges, idempotency-key: Idempotency-Key}\n";
        Class<?> handler = handlerOf(subject);
        if (handler == Charges.class) {
            return "env: {PAYMENTS_URL: \"${http.url}\"}\n" + charge;
        }
        return (handler == Ledger.class
                        ? """
                        env: {STORE_URL: "${%1$s.jdbc-url}"}
                        %1$s: {%2$sschema: schema.sql}
                        effects:
                          ledger: {sql: "select count(*) from ledger where id = :id"}
                        """
                        : """
                        env: {PAYMENTS_URL: "${http.url}", STORE_URL: "${%1$s.url}"}
                        %1$s: {%2$s}
                        """
                                + (handler == Marks.class
                                        ? charge
                                        : "effects:\n  ledger: {collection: ledger, filter: '{\"order\": \"${id}\"}'}\n"))
                .formatted(subject, image);
    }

    private static String imageOf(String type, Map<String, String> images) {
        String image = images.get(type);
        return image == null ? "" : "image: " + quoted(image) + ", ";
    }

    /** A JSON string is one in YAML too. */
    private static String quoted(String text) {
        return new TextNode(text.replace("${", "$${")).toString();
    }

    private static Class<?> handlerOf(String subject) {
        if (StoreType.installed().get(subject) instanceof DatabaseType database) {
            return database.takesSql() ? Ledger.class : Receipts.class;
        }
        return STORES.contains(subject) ? Marks.class : Charges.class;
    }
}
