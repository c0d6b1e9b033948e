package dev.ackcheck.spec;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code trigger}. */
final class TriggerReader {
    // Any other host could be a real service.
    private static final Pattern REQUEST =
            Pattern.compile("(?i)([a-z]+)\\s+http://(127\\.0\\.0\\.1|localhost):(\\$\\{port}|[1-9]\\d{0,4})(/\\S*)?");
    private static final Set<String> OWN_HEADERS = Set.of("connection", "content-length", "expect", "host", "upgrade");

    private TriggerReader() {}

    static Trigger read(Value value, Placeholders process, Stores stores) {
        Section trigger = value.section().known();
        String kind = trigger.atMostOneOf("http", "command", "sql")
                .orElseThrow(() -> value.error(
                        "has none of http, command and sql",
                        "Add one, as in http: POST http://127.0.0.1:${port}/orders"));
        Value action = trigger.get(kind);
        if (kind.equals("http")) {
            return request(trigger, action);
        }
        trigger.refuse("applies only to an http trigger", "body", "headers", "id-from", "deadline", "cancels");
        return kind.equals("sql")
                ? new Trigger.Sql(EffectsReader.statement(action, stores))
                : new Trigger.Program(ProcessReader.command(action, process.with(Placeholders.MESSAGE.names())));
    }

    private static Trigger request(Section trigger, Value action) {
        Matcher request = REQUEST.matcher(action.text().strip());
        if (!request.matches() || (!request.group(3).startsWith("$") && Integer.parseInt(request.group(3)) > 65_535)) {
            throw action.invalid(
                    "Write a method and a URL on 127.0.0.1 or localhost, as in POST http://127.0.0.1:${port}/orders");
        }
        String method = request.group(1).toUpperCase(Locale.ROOT);
        Map<String, Template> headers = HttpReader.headers(trigger.section("headers"));
        trigger.section("headers")
                .refuse(
                        "is set by Ackcheck",
                        headers.keySet().stream()
                                .filter(name -> OWN_HEADERS.contains(name.toLowerCase(Locale.ROOT)))
                                .toArray(String[]::new));
        Template body = trigger.optional("body")
                .map(Placeholders.MESSAGE::template)
                .orElse(method.equals("GET") ? new Template("") : MessageReader.DEFAULT_BODY);
        Deadline deadline = DeadlineReader.inbound(trigger, true, body.isJsonObject());
        return new Trigger.Http(
                method,
                request.group(2),
                request.group(3).startsWith("$") ? null : Integer.valueOf(request.group(3)),
                Placeholders.MESSAGE.template(action, Objects.requireNonNullElse(request.group(4), "/")),
                deadline == null || deadline.inBody() ? headers : deadline.addedTo(headers),
                deadline == null ? body : deadline.addedTo(body),
                trigger.optional("id-from").map(EffectsReader::headerOrField).orElse(null),
                deadline,
                trigger.optional("cancels").map(Value::bool).orElse(false));
    }
}
