package dev.ackcheck.init;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Values for the variables that name no broker or store. */
final class Settings {
    private static final String MAIL = "(\\w+_)?(SMTP|E?MAIL(ER)?)_";
    private static final String NOT_COPIED = "AWS_.*|.*(HOST|ADDR|SERVER|DOMAIN|PROXY|PATH|OPTIONS).*|LD_.*";
    private static final String SWITCH = ".*(ABLE|SKIP|DEBUG|DRY|MOCK|TLS|SSL|USE_).*";
    private static final Pattern WEB = Pattern.compile("https?://[^/]*(/[\\w./-]*)?.*");
    private static final Pattern DESTINATION =
            Pattern.compile(".*(QUEUE|TOPIC|STREAM|SUBJECT|GROUP|GROUP_ID|EXCHANGE)(_NAME)?");
    private static final Pattern ELSEWHERE =
            Pattern.compile(".*(OUT|DLQ|DEAD|RETRY|RESULT|DEST|TARGET|GROUP|EXCHANGE).*");

    private Settings() {}

    static Map<String, String> guess(Clues clues, String queue) {
        Map<String, String> values = new TreeMap<>();
        clues.sources().onlyInExample().forEach((name, value) -> {
            // An address in the example may be a real one.
            if (clues.others().containsKey(name)
                    && !name.matches(NOT_COPIED)
                    && !value.isEmpty()
                    && !value.contains("://")) {
                values.put(name, Draft.literal(value));
            }
        });
        clues.others()
                .forEach((name, usual) -> valueOf(name, usual, queue).ifPresent(value -> values.put(name, value)));
        return values;
    }

    /** For a program that would not start: each that its example leaves blank. A switch or an address stays so. */
    static Map<String, String> fillingBlanks(Sources sources) {
        Map<String, String> values = new TreeMap<>(sources.onlyInExample());
        values.entrySet()
                .removeIf(blank -> !blank.getValue().isEmpty() || blank.getKey().startsWith("AWS_"));
        values.replaceAll((name, blank) -> name.matches(NOT_COPIED + "|" + SWITCH)
                ? ""
                : name.endsWith("MAIL") ? "ackcheck@example.com" : "ackcheck");
        return values;
    }

    /** Hibernate can drop its tables at each start, and with them the evidence of a play. */
    static Map<String, String> keepingTables(Sources sources) {
        Map<String, String> values = new TreeMap<>();
        Map.of(
                        "ddl-auto",
                        "SPRING_JPA_HIBERNATE_DDL_AUTO",
                        "schema-management\\.strategy",
                        "QUARKUS_HIBERNATE_ORM_SCHEMA_MANAGEMENT_STRATEGY",
                        "database\\.generation",
                        "QUARKUS_HIBERNATE_ORM_DATABASE_GENERATION")
                .forEach((key, variable) -> {
                    if (sources.mentions(key + " ?[=:] ?[\"']?(create|drop-and-create)")) {
                        values.put(variable, "update");
                    }
                });
        return values;
    }

    private static Optional<String> valueOf(String name, String usual, String queue) {
        Matcher web = WEB.matcher(usual);
        if (Clues.isQueueUrl(name)) {
            return Optional.of("${queue.url}");
        }
        if (name.matches(MAIL + "(HOST|PORT)")) {
            return Optional.of(name.endsWith("HOST") ? "${smtp.host}" : "${smtp.port}");
        }
        if (name.matches("((HTTP|SERVER|APP|HEALTH|METRICS)_)?PORT")) {
            return Optional.of("${port}");
        }
        if (name.equals("HOST")) {
            return Optional.of("127.0.0.1");
        }
        if (usual.isEmpty() && name.matches(MAIL + "(USER(NAME)?|ADDRESS|FROM|PASS(WORD)?)")) {
            return Optional.of("ackcheck@example.com");
        }
        if (name.matches("AWS_.*")) {
            return Optional.empty();
        }
        if (web.matches()) {
            return Optional.of("${http.url}" + Objects.requireNonNullElse(web.group(1), ""));
        }
        if (usual.isEmpty() && name.matches(".*(URL|URI|ENDPOINT)")) {
            return Optional.of(name.matches(".*TOKEN_\\w+") ? "${http.url}/oauth/token" : "${http.url}");
        }
        return usual.isEmpty() && DESTINATION.matcher(name).matches()
                ? Optional.of(
                        ELSEWHERE.matcher(name).matches()
                                ? name.toLowerCase(Locale.ROOT).replace('_', '-')
                                : Draft.literal(queue))
                : Optional.empty();
    }
}
