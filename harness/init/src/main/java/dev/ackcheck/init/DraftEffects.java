package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes what the program was seen to do: its writes as effects, and its reads as stubs. */
final class DraftEffects {
    private static final Pattern READ =
            Pattern.compile("(?i)(GET|HEAD|OPTIONS) .*|POST .*/_?(search|query|lookup|validate|introspect)/?");
    private static final Pattern BOOKKEEPING =
            Pattern.compile(".*(inbox|outbox|processed|dedup|idempoten|consumed|seen|handled).*");
    private static final Pattern RECEIPTS = Pattern.compile("(.*_)?(event|message)s?");
    private static final Pattern LAST_WORD = Pattern.compile("([A-Za-z][A-Za-z0-9-]*)[^A-Za-z]*$");

    private final Yaml file;
    private final Set<String> names = new HashSet<>(Set.of(Draft.MAIL));

    private DraftEffects(Yaml file) {
        this.file = file;
    }

    static boolean writes(String request) {
        return !READ.matcher(request).matches() && Logins.answerTo(request).isEmpty();
    }

    /** Every call gets the same answer, which has all that the program reads from any. */
    static void write(Yaml file, Observations observations, boolean mails, List<String> address, String answer) {
        List<String> reads = observations.calls.keySet().stream()
                .filter(request -> !observations.isWork(request))
                .toList();
        if (!address.isEmpty() || !reads.isEmpty()) {
            file.line("http:");
        }
        address.forEach(key -> file.line("  " + key, key.startsWith("listen") ? "this address is fixed in code" : ""));
        if (!reads.isEmpty()) {
            file.line("  stubs:");
        }
        reads.forEach(read -> file.line(
                "    - {request: " + Yaml.text(read) + ", body: "
                        + Yaml.text(Logins.answerTo(read)
                                .orElse(read.contains("${id}") ? answer : answer.replace("${id}", "1")))
                        + "}",
                Draft.GUESS
                        + (writes(read)
                                ? "it does not name the message; if it is work, make it an effect"
                                : "give the answer that it expects")));
        new DraftEffects(file.line("effects:"))
                .write(observations, mails, answer.equals("{}") ? "" : ", respond: {body: " + Yaml.text(answer) + "}");
    }

    private void write(Observations observations, boolean mails, String respond) {
        observations.calls.forEach((request, key) -> {
            if (observations.isWork(request)) {
                effect(
                        request,
                        "http: " + Yaml.text(request) + (key.isEmpty() ? "" : ", idempotency-key: " + Yaml.text(key))
                                + respond,
                        Draft.GUESS
                                + (key.isEmpty()
                                        ? "the real service applies a repeat again; if not, add idempotency-key or upsert"
                                        : "the real service drops a repeat of that header"));
            }
        });
        observations.outputs.forEach(output -> effect(
                output,
                "publishes: " + Yaml.text(Draft.literal(output)),
                Draft.GUESS + "its readers take a repeat for a new event; if not, add identity"));
        workAmong(observations.tables.keySet(), observations.mailed || names.size() > 1)
                .forEach(table -> effect(
                        table,
                        observations.tables.getOrDefault(table, Map.of()).entrySet().stream()
                                .map(key -> key.getKey() + ": " + Yaml.text(key.getValue()))
                                .collect(joining(", ")),
                        Draft.GUESS + "each row is work done; remove an inbox or an outbox"));
        if (mails) {
            file.line("  " + Draft.MAIL + ": {smtp: \"*\"}");
        } else if (names.size() == 1 && !observations.queue.isEmpty()) {
            effect(
                    "done",
                    "log: " + Yaml.text(Objects.requireNonNullElse(observations.line, "Processed ${id}")),
                    Draft.GUESS
                            + (observations.line == null
                                    ? "no effect was seen, so name one"
                                    : "only a log line was seen, which proves less than a call or a row"));
        }
    }

    /** A row that only records a message is written once however often the work is done. */
    private static List<String> workAmong(Set<String> tables, boolean worksElsewhere) {
        List<String> work = tables.stream()
                .filter(table -> !BOOKKEEPING.matcher(table).matches()
                        && !(worksElsewhere && RECEIPTS.matcher(table).matches()))
                .toList();
        return work.isEmpty() && !worksElsewhere ? List.copyOf(tables) : work;
    }

    private void effect(String subject, String keys, String remark) {
        Matcher word = LAST_WORD.matcher(subject.replace("${id}", "").replace('_', '-'));
        String stem = word.find() ? word.group(1).toLowerCase(Locale.ROOT) : "effect";
        String name = Stream.iterate(1, count -> count + 1)
                .map(count -> count == 1 ? stem : stem + "-" + count)
                .filter(candidate -> !names.contains(candidate))
                .findFirst()
                .orElseThrow();
        names.add(name);
        file.line("  " + name + ": {" + keys + "}", remark);
    }
}
