package dev.ackcheck.selfcheck;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A target over {@link Charges}, and the verdict that a sound set-up gives it. */
public enum Twin {
    BROKEN(Verdict.CONFIRMED),
    FIXED(Verdict.REFUTED);

    public static final Oracle ORACLE = Oracle.V292;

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

    public String targetOn(String broker) {
        return broker + "-" + label();
    }

    /** The file stays, so that a result can be run again. */
    public Path write(Path folder, String broker, @Nullable String image) throws IOException {
        Path classes = Path.of(URI.create(Charges.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        return Files.writeString(
                Files.createDirectories(folder).resolve(targetOn(broker) + ".ackcheck.yaml"), """
                source: Charges.java
                java:
                  classpath: [%s]
                  handler: %s#%s
                  options: [-XX:TieredStopAtLevel=1, -XX:+UseSerialGC]
                env: {PAYMENTS_URL: "${http.url}"}
                broker: {type: %s%s}
                consumes:
                  from: orders
                  message: {body: "${id}"}
                effects:
                  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
                """.formatted(
                                quoted(classes.toString()),
                                Charges.class.getName(),
                                label(),
                                broker,
                                image == null ? "" : ", image: " + quoted(image)));
    }

    /** A JSON string is one in YAML too. */
    private static String quoted(String text) {
        return new TextNode(text.replace("${", "$${")).toString();
    }
}
