package dev.ackcheck.init;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes what the program was seen to do: its writes as effects, and its reads as stubs. */
final class DraftEffects {
    private static final Pattern READ = Pattern.compile("(GET|HEAD|OPTIONS) .*");
    private static final Pattern LAST_WORD = Pattern.compile("([A-Za-z][A-Za-z0-9-]*)[^A-Za-z]*$");

    private final Yaml file;
    private final Set<String> names = new HashSet<>(Set.of(Draft.MAIL));

    private DraftEffects(Yaml file) {
        this.file = file;
    }

    static void write(Yaml file, Observations observations, boolean mails, Optional<Integer> httpPort) {
        List<String> reads = observations.calls.keySet().stream()
                .filter(READ.asMatchPredicate())
                .toList();
        if (httpPort.isPresent() || !reads.isEmpty()) {
            file.line("http:");
        }
        httpPort.ifPresent(port -> file.line("  listen: " + port, "this address is fixed in code"));
        if (!reads.isEmpty()) {
            file.line("  stubs:");
        }
        reads.forEach(read -> file.line(
                "    - {request: " + Yaml.text(read) + ", body: \"{}\"}",
                Draft.GUESS + "give the answer that it expects"));
        new DraftEffects(file.line("effects:")).write(observations, mails);
    }

    private void write(Observations observations, boolean mails) {
        observations.calls.forEach((request, key) -> {
            if (!READ.matcher(request).matches()) {
                effect(
                        request,
                        "http: " + Yaml.text(request) + (key.isEmpty() ? "" : ", idempotency-key: " + Yaml.text(key)),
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
        observations.tables.forEach(table -> effect(
                table,
                "sql: " + Yaml.text("select count(*) from " + table + " t where strpos(t::text, :id) > 0"),
                Draft.GUESS + "each row is work done; remove an inbox or an outbox"));
        if (mails) {
            file.line("  " + Draft.MAIL + ": {smtp: \"*\"}");
        } else if (names.size() == 1) {
            effect(
                    "done",
                    "log: " + Yaml.text(Objects.requireNonNullElse(observations.line, "Processed ${id}")),
                    Draft.GUESS
                            + (observations.line == null
                                    ? "no effect was seen, so name one"
                                    : "only a log line was seen, which proves less than a call or a row"));
        }
    }

    private void effect(String subject, String keys, String remark) {
        Matcher word = LAST_WORD.matcher(subject.replace("${id}", ""));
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
