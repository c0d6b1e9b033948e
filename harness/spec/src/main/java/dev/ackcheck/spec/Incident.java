package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A message as it was in production, which is sent byte for byte.
 *
 * @param id what its effects bear, in the place of {@code ${id}}
 * @param body one char per byte
 * @param key null for the target file's
 * @param headers they go over the target file's
 */
public record Incident(String id, String body, @Nullable String key, Map<String, String> headers) {
    private static final Pattern ID = Pattern.compile("[!-~]{1,200}");
    private static final Pattern DISTINCT = Pattern.compile("(?=.*\\d).{6,}");
    private static final Pattern LABEL = Pattern.compile("(\\w+)\\W{1,8}\\$\\{id}");
    private static final int MAX_MEGABYTES = 8;

    /** With no id given, it is read from where the target file's own messages have theirs. */
    public static Incident read(
            Path file, Target target, @Nullable String id, @Nullable String key, Map<String, String> headers) {
        Place place = Place.wholeOf(file);
        Consumes.Message form = target.message();
        if (!headers.isEmpty()
                && !BrokerReader.typeOf(target.broker()).messageKeys().contains("headers")) {
            throw place.error("a " + target.broker().type() + " message has no headers", "Leave --header out");
        }
        String body = new String(BoundedFile.read(file, MAX_MEGABYTES, place, "the message"), ISO_8859_1);
        String found = Optional.ofNullable(id)
                .or(() -> labelled(body, form.body()).filter(guess -> guess.matches(".*\\d.*")))
                .or(() -> headers.entrySet().stream()
                        .filter(header -> isId(form.headers().get(header.getKey())))
                        .map(Map.Entry::getValue)
                        .findFirst())
                .or(() -> Optional.ofNullable(key).filter(given -> isId(form.key())))
                .orElseThrow(() -> place.error(
                        "the message has no id where consumes.message has ${id}",
                        "Give --id the value that its effects bear"));
        if (!isUsable(found)) {
            throw place.error(
                    "the id " + Wording.quoted(found) + " cannot be told from other text",
                    "Give it 1 to 200 characters of ASCII with no spaces, in a copy of the message too");
        }
        return new Incident(found, body, key, headers);
    }

    /** Whether it could not turn up by chance in the calls of other messages, as a word or a small number can. */
    public boolean isDistinct() {
        return DISTINCT.matcher(id).matches();
    }

    /** A number does not count as part of a longer one, nor a short id as part of a word. */
    public boolean isNamedIn(String text) {
        if (!isDistinct()) {
            return Pattern.compile("(?<!\\p{Alnum})" + Pattern.quote(id) + "(?!\\p{Alnum})", Pattern.CASE_INSENSITIVE)
                    .matcher(text)
                    .find();
        }
        return Pattern.compile(
                        "(?<![0-9](?=[0-9]))" + Pattern.quote(id) + "(?!(?<=[0-9])[0-9])", Pattern.CASE_INSENSITIVE)
                .matcher(text)
                .find();
    }

    public static boolean isUsable(String id) {
        return ID.matcher(id).matches();
    }

    private static boolean isId(@Nullable Template template) {
        return template != null && template.text().equals("${id}");
    }

    /** A label that has several values, such as a nested "id", names none. */
    private static Optional<String> labelled(String body, Template template) {
        Matcher label = LABEL.matcher(template.text());
        if (!label.find()) {
            return Optional.empty();
        }
        List<String> values = Pattern.compile(
                        "(?<!\\w)" + label.group(1) + "[\"']?\\s*+[:=>]\\s*+[\"']?([^\\s\"'<>,;&{}\\[\\]]++)")
                .matcher(body)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .limit(2)
                .toList();
        return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
    }
}
