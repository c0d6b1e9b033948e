package dev.ackcheck.spec;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Reads {@code effects}. */
record EffectsReader(Stores stores, Placeholders placeholders) {
    private static final String[] KINDS = {"http", "log", "publishes", "sql", "state", "collection", "smtp", "command"};
    private static final Pattern BOUND = Pattern.compile("(?<!:):(id|key)\\b");

    private static final Pattern OTHER_PARAMETER = Pattern.compile("(?<=[\\s=(,]):(?!(id|key|seq)\\b)[A-Za-z]\\w*");

    Map<String, Effect> read(Value value) {
        Map<String, Effect> effects =
                value.section().named(Names.FORM, Names.RULE).map(this::effect);
        if (effects.isEmpty()) {
            throw value.error(
                    "is empty", "Name what the target does for each message, as in charge: {http: POST /charges}");
        }
        return effects;
    }

    static String headerOrField(Value value) {
        if (!value.text().startsWith("$")) {
            return HttpReader.headerName(value);
        }
        if (!value.text().matches("\\$\\.[\\w.-]+")) {
            throw value.error("is not a path into the body", "Write it as in $.payment.key");
        }
        return value.text();
    }

    /** SQL of the user's. A message's values are bound, and never spliced into it. */
    static String statement(Value value, Stores stores) {
        Stores.Database database = stores.database();
        if (database == null) {
            throw value.error("needs a database", "Add postgres: {schema: schema.sql}, or mysql in its place");
        }
        if (!database.kind().takesSql()) {
            throw value.error(
                    "is SQL, which " + database.type() + " does not take", "For an effect, use collection and filter");
        }
        if (value.nonBlank().contains("${")) {
            throw value.error("takes no placeholders", "Write :id, :key or :seq, with no quotes");
        }
        if (value.text().matches("(?s).*':(id|key)'.*")) {
            throw value.error("has a parameter in quotes, where it is plain text", "Write :id or :key with no quotes");
        }
        Matcher other = OTHER_PARAMETER.matcher(value.text().replaceAll("'[^']*'", "''"));
        if (other.find()) {
            throw value.error("has the parameter " + Wording.quoted(other.group()), "Use :id, :key or :seq");
        }
        return value.text();
    }

    private Effect effect(Value value) {
        Section effect = value.section().known();
        String kind = effect.atMostOneOf(KINDS)
                .orElseThrow(() ->
                        value.error("has none of " + String.join(", ", KINDS), "Add one, as in http: POST /charges"));
        Value pattern = effect.get(kind);
        Integer expect = effect.optional("expect").map(Value::positive).orElse(null);
        if (!kind.equals("publishes")) {
            effect.refuse("applies only to a publishes effect", "identity");
        }
        if (!kind.equals("http")) {
            effect.refuse("applies only to an http effect", "idempotency-key", "upsert", "respond", "deadline");
        }
        if (!kind.matches("sql|state|collection")) {
            effect.refuse("applies only to an sql or state effect", "writes");
        }
        if (!kind.equals("collection")) {
            effect.refuse("applies only to a collection effect", "filter", "field");
        }
        return switch (kind) {
            case "http" -> call(effect, pattern, expect);
            case "publishes" ->
                new Effect.Publishes(
                        Placeholders.nonBlankLiteral(pattern),
                        effect.optional("identity")
                                .map(EffectsReader::headerOrField)
                                .orElse(null),
                        expect);
            case "sql", "state" -> rows(effect, pattern, kind.equals("state"), expect);
            case "collection" -> documents(effect, pattern, expect);
            case "smtp" ->
                new Effect.Mail(
                        new TextPattern(Placeholders.MESSAGE
                                .template(pattern, pattern.nonBlank().strip().toLowerCase(Locale.ROOT))
                                .text()),
                        expect);
            case "command" ->
                new Effect.Counted(
                        ProcessReader.command(pattern, placeholders.with(Placeholders.MESSAGE.names())), expect);
            default -> new Effect.Log(ProcessReader.logPattern(pattern, Placeholders.MESSAGE), expect);
        };
    }

    private static Effect call(Section effect, Value pattern, @Nullable Integer expect) {
        return new Effect.Http(
                HttpReader.request(pattern),
                effect.optional("idempotency-key")
                        .map(EffectsReader::headerOrField)
                        .orElse(null),
                effect.optional("upsert").map(Value::bool).orElse(false),
                // A refused call is no effect, so an effect's answer has to be a success.
                HttpReader.response(effect.section("respond").known(), 299),
                DeadlineReader.read(effect),
                expect);
    }

    private Effect rows(Section effect, Value query, boolean state, @Nullable Integer expect) {
        boolean bound = BOUND.matcher(statement(query, stores)).find();
        if (state) {
            effect.refuse("does not apply to a state, which is reached once", "expect");
            if (!bound) {
                throw query.error("has neither :key nor :id", "Select one message's state, or count with sql instead");
            }
        }
        return new Effect.Rows(query.text(), state, bound, effect.list("writes", StoresReader::table), expect);
    }

    private Effect documents(Section effect, Value collection, @Nullable Integer expect) {
        Stores.Database database = stores.database();
        if (database == null || database.kind().takesSql()) {
            throw collection.error("needs a database of documents", "Add mongodb: {}, or use sql");
        }
        Template filter =
                effect.optional("filter").map(Placeholders.MESSAGE::template).orElse(new Template("{}"));
        boolean bound =
                filter.placeholders().contains("id") || filter.placeholders().contains("key");
        String field =
                effect.optional("field").map(Placeholders::nonBlankLiteral).orElse("");
        if (!field.isEmpty()) {
            effect.refuse("does not apply to a state, which is reached once", "expect");
            if (!bound) {
                throw effect.get("field")
                        .error(
                                "needs a filter with ${key} or ${id}",
                                "Select one message's document, or remove it to count");
            }
        }
        String query = "{\"collection\": \"%s\", \"filter\": \"%s\", \"field\": \"%s\"}"
                .formatted(Stream.of(Placeholders.nonBlankLiteral(collection), filter.text(), field)
                        .map(StringEscapeUtils::escapeJson)
                        .toArray());
        return new Effect.Rows(query, !field.isEmpty(), bound, effect.list("writes", StoresReader::table), expect);
    }
}
