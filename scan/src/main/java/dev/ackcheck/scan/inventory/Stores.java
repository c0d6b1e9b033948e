package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Reads and writes of a database or a key-value store. */
final class Stores {
    private static final String DATABASE =
            "repo|\\bdb\\b|database|prisma|\\.objects|models?\\b|\\bdao|dao\\.|collection|session\\.|dbcontext|context\\.|entitymanager|\\bem\\."
                    + "|manager\\.|\\btx\\b|\\btrx\\b|knex|mongo|gorm|jdbc|table|store\\.|activerecord|applicationrecord|dynamo|queries";
    private static final String STATEMENT =
            "(?is)^\\s*(?:with\\b.*?\\)\\s*)?(insert\\s+(?:ignore\\s+)?into|update|delete\\s+from|merge\\s+into|replace\\s+into|select\\b.*?\\bfrom)\\s+[\"`]?[\\w.?]+";

    private Stores() {}

    static Optional<Effect> of(Step step, Facts facts) {
        return sql(step).or(() -> keyValue(step)).or(() -> mapped(step, facts));
    }

    private static Optional<Effect> sql(Step step) {
        if (!step.calls("(execute|exec|query|raw|update|batchupdate|fetch|run|none|one|any|get|select|namedexec|sql).*")
                && !step.arguments().named().containsKey("Query")) {
            return Optional.empty();
        }
        // A prepared statement has its text from the call that made it.
        List<Value> texts = new ArrayList<>(step.arguments().all());
        Stream.of(step.receiver(), step.argument(0))
                .flatMap(value -> value.maker().stream())
                .filter(made -> made.calls("prepare.*|create(native)?query|text|\\w*command"))
                .forEach(made -> texts.addAll(made.arguments().all()));
        return texts.stream()
                .map(Value::sketch)
                .filter(text -> Words.has(text, STATEMENT))
                .findFirst()
                .map(text -> {
                    Matcher head = Words.pattern(STATEMENT).matcher(text);
                    String what = head.find()
                            ? head.group()
                                    .strip()
                                    .replaceAll("(?is)^select.*from", "select from")
                                    .replaceAll("\\s+", " ")
                            : "";
                    return new Effect(
                            step,
                            Effect.Medium.DATABASE,
                            changeOf(text.toLowerCase(Locale.ROOT).strip()),
                            radiusOf(what),
                            what);
                });
    }

    /** What a row is about does not make writing it a message to anyone. */
    private static Radius radiusOf(String names) {
        Radius radius = Radius.of(Words.split(names));
        return radius == Radius.PEOPLE ? Radius.DATA : radius;
    }

    private static Effect.Change changeOf(String sql) {
        if (sql.startsWith("select")) {
            return Effect.Change.NONE;
        }
        String condition = sql.contains("where") ? sql.substring(sql.lastIndexOf("where")) : "";
        boolean guarded = Words.has(
                        condition,
                        "version|updated|modified|_at\\b|\\bseq|revision|offset|timestamp|status|state|not exists|is null|\\bnot \\w|last_|= *false")
                || sql.contains("greatest(");
        if (sql.startsWith("delete") || guarded || Words.has(sql, "do nothing|insert ignore|or ignore")) {
            return Effect.Change.SETTLES;
        }
        if (Words.has(sql, "(\\w+)\"? *= *(?:coalesce\\()?(?:\\w+\\.)?\"?\\1\\b[^=]{0,6}[-+]")) {
            return Effect.Change.ADDS;
        }
        return sql.startsWith("insert") && !Words.has(sql, "on conflict|on duplicate")
                ? Effect.Change.ADDS
                : Effect.Change.OVERWRITES;
    }

    private static Optional<Effect> keyValue(Step step) {
        if (!step.on("redis|cache|\\brdb\\b|jedis|valkey|memcache")
                || step.receiver().isCollection()) {
            return Optional.empty();
        }
        boolean claims = step.calls("setnx|setifabsent|sadd|hsetnx|add")
                || (step.calls("set|stringset")
                        && Options.given(step).values().stream()
                                .anyMatch(value -> Words.is(value.word(), "nx|notexists")))
                || Options.given(step).has("nx|unlessexist");
        Effect.Change change = claims || step.calls("del|delete|unlink|srem")
                ? Effect.Change.SETTLES
                : step.calls("h?(incr|decr).*|[lr]push|zincrby")
                        ? Effect.Change.ADDS
                        : step.calls("h?m?set(ex)?|stringset|write|zadd")
                                ? Effect.Change.OVERWRITES
                                : Effect.Change.NONE;
        if (change == Effect.Change.NONE
                && !step.calls("h?get(all)?|exists?|sismember|haskey|read|stringget|keyexists")) {
            return Optional.empty();
        }
        String key = step.argument(step.language() == Language.GO ? 1 : 0).sketch();
        Radius radius = step.on("cache")
                        || !(change == Effect.Change.ADDS || change == Effect.Change.OVERWRITES)
                        || Words.has(key, "(?i)rate|limit|attempt|retr")
                ? Radius.CACHE
                : radiusOf(key);
        return Optional.of(new Effect(
                step, Effect.Medium.KEY_VALUE, change, radius, (claims ? "setnx " : step.name() + " ") + key));
    }

    private static Optional<Effect> mapped(Step step, Facts facts) {
        boolean record = (step.language() == Language.RUBY
                        && (step.name().endsWith("!")
                                || (Words.is(step.node().spelled(), "[A-Z].*")
                                        && !step.on(
                                                "librato|statsd|datadog|metric|sentry|logger|file|dir|thread|\\bjson"))
                                || step.calls("save|update(columns?|all)?|destroy")))
                || (step.calls("save")
                        && step.node().child(0).is(Kind.MEMBER)
                        && !step.on("image|file|img|pdf|workbook|storage|session\\.save"));
        if (!(record || step.on(DATABASE))
                || step.receiver().isCollection()
                || step.on("hash|crypto|context\\.(with|back)")) {
            return Optional.empty();
        }
        // What a repository has returned is an entity, whose setters write nothing yet.
        if (step.calls("(set|mark|add|get|is|has).*")
                && !Words.has(step.node().spelled().toLowerCase(Locale.ROOT), DATABASE)
                && step.receiver().maker().isPresent()) {
            return Optional.empty();
        }
        return changeOf(step, facts)
                .map(change -> new Effect(
                        step,
                        Effect.Medium.DATABASE,
                        change,
                        radiusOf(step.node().spelled() + " " + step.argument(0).typeName()),
                        step.node().spelled()));
    }

    private static Optional<Effect.Change> changeOf(Step step, Facts facts) {
        if (step.calls(
                "(getor|findor|firstor|createorfind)(create)?(by)?|(delete|destroy|remove).*|.*if(absent|notexists|newer).*|(try|claim|acquire).*")) {
            return Optional.of(Effect.Change.SETTLES);
        }
        if (Words.has(Words.split(step.name()), Effects.READS + "|^(already|single|where|filter)")
                && !step.calls(".*andupdate|get(connection|repository|collection)")) {
            return Optional.of(Effect.Change.NONE);
        }
        boolean adds = step.calls(
                        "(bulk)?(create|insert)(one|many|all|[a-z]*)|persist|add(range)?|append.*|record.*|(in|de)crement.*")
                && !step.calls("create(query|pool|client|connection|engine|statement|index|with|scope).*")
                && !(step.calls("persist|add|record.*")
                        && (step.language() == Language.RUBY
                                || (step.on("objects\\..*\\.add|\\w+s\\.add$") && step.language() == Language.PYTHON)));
        boolean saves = step.calls("save.*|merge") && !step.calls("savechanges|savepoint");
        if ((!adds && !saves && !step.calls("(bulk)?(update|upsert|replace).*|.*andupdate|putitem|(mark|set).+"))
                || step.calls("set(string|int|long|object|parameter|autocommit).*")) {
            // Whatever else a repository is told to do with a value is a write of some kind.
            boolean told = Words.has(step.node().spelled(), "(?i)(repo|repository|dao)\\.\\w+$")
                    && !step.arguments().all().isEmpty()
                    && !step.calls("(by|with|create|sum).*");
            return told ? Optional.of(Effect.Change.SETTLES) : Optional.empty();
        }
        Options given = Options.given(step);
        String spelled = step.node().words();
        if (given.has(
                        "skipduplicates|ignoreconflicts|ignoreduplicates|conditionexpression|setoninsert|uniqueby|where(version|status|state|updatedat|seq\\w*)|version(lte?)|lte?")
                || (Words.has(spelled, "\\b(filter|where)\\b.*\\b(lte?|version|status|state)\\b.*|on conflict")
                        && !given.has("increment|inc")
                        && Words.has(step.node().child(0).words(), "\\b(lte?|version|status|state|conflict)\\b"))
                || step.result().calls().stream().anyMatch(next -> next.calls("onconflict.*"))) {
            return Optional.of(Effect.Change.SETTLES);
        }
        Value row = step.argument(0).present() ? step.argument(0) : step.receiver();
        boolean fresh = !row.isGiven()
                && row.maker()
                        .map(made -> made.constructs() || made.calls("build|create"))
                        .orElse(!row.typeName().isEmpty());
        boolean numbered = !step.language().family().equals("jvm")
                || row.typeFile().isEmpty()
                || facts.repository().mentions(row.typeFile(), "GeneratedValue", "randomUUID");
        if (!row.typeFile().isEmpty() && !fresh && facts.repository().mentions(row.typeFile(), "Version")) {
            return Optional.of(Effect.Change.SETTLES);
        }
        boolean counts = given.has("increment|decrement|inc|push")
                || (Words.has(spelled, "\\bf\\b") && step.language() == Language.PYTHON)
                || row.fields().values().stream()
                        .anyMatch(field -> Words.is(field.operator(), "[-+]")
                                && field.lineage().contains(row)
                                && field.nearest(3).stream().noneMatch(Value::isCollection))
                || row.calls().stream()
                        .filter(call -> call.calls("set.+"))
                        .map(call -> call.argument(0))
                        .anyMatch(next -> next.lineage().contains(row)
                                && (Words.is(next.operator(), "[-+]")
                                        || next.maker()
                                                .filter(made -> made.calls("add|subtract|plus|minus"))
                                                .isPresent()));
        return Optional.of(
                adds || counts || (saves && fresh && numbered && !hasGivenId(row, given))
                        ? Effect.Change.ADDS
                        : Effect.Change.OVERWRITES);
    }

    /** A new entity that is given its id from the message replaces the row of that id. */
    private static boolean hasGivenId(Value row, Options given) {
        return given.all().stream()
                .filter(id -> id.name().endsWith("id")
                        && Words.plain(row.typeName() + row.path())
                                .startsWith(id.name().substring(0, id.name().length() - 2)))
                .anyMatch(id -> id.value().lineage().stream().anyMatch(Value::isGiven));
    }
}
