package dev.ackcheck.oracles.check;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.history.Cue.LetterRead;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The headers and fields that dead letters add to their message, read under any naming convention. */
record LetterFields(List<Map.Entry<String, String>> added) {
    private static final Pattern NAMES_REASON =
            Pattern.compile("(?i)err|exception|reason|cause|fail(?!ed.?(at|on))|stack|why|problem");
    private static final Pattern TELLS_REASON = Pattern.compile("(?i)error|exception|fail|\\b(500|451)\\b");
    private static final Pattern NAMES_ATTEMPTS = Pattern.compile("(?i)attempt|tr(y|ies)|deliver|count|failures");
    private static final Pattern NAMES_OTHER_NUMBER =
            Pattern.compile("(?i)partition|offset|version|seq|mode|priority|instance|max|limit");
    private static final Pattern TELLS_ATTEMPTS = Pattern.compile(
            "(?i)\\d\\W{0,3}(attempt|(re)?tr(y|ies)|deliver|times)|(attempts?|retries|deliveries)\\W{1,3}\\d");
    private static final Pattern LISTS_ATTEMPTS = Pattern.compile("(?i)attempt|tries|errors|failures|history");
    private static final Pattern SAYS_NOTHING =
            Pattern.compile("(?i)\\W*(failed|failure|error|true|false|null|undefined|object Object)?\\W*");
    private static final int MOST_NAMED = 5;

    static LetterFields of(List<LetterRead> letters) {
        return new LetterFields(letters.stream()
                .flatMap(letter -> letter.added().entrySet().stream())
                .filter(field -> !field.getValue().isBlank())
                .toList());
    }

    /** What an operator cannot learn from them about a message whose calls failed this often. */
    List<String> lacking(long failures) {
        List<String> lacking = new ArrayList<>();
        if (added.stream().noneMatch(field -> givesReason(field.getKey(), field.getValue()))) {
            lacking.add("the reason");
        }
        if (added.stream().noneMatch(field -> countsAttempts(field.getKey(), field.getValue(), failures))) {
            lacking.add("the attempt count");
        }
        return lacking;
    }

    String names() {
        if (added.isEmpty()) {
            return "nothing";
        }
        return added.stream()
                .map(Map.Entry::getKey)
                .sorted()
                .limit(MOST_NAMED)
                .collect(joining(", ", "", added.size() > MOST_NAMED ? " and more" : ""));
    }

    private static boolean givesReason(String name, String value) {
        return !SAYS_NOTHING.matcher(value).matches()
                && (NAMES_REASON.matcher(name).find()
                        || TELLS_REASON.matcher(value).find());
    }

    /** Under any name, a number that matches what was seen will do. */
    private static boolean countsAttempts(String name, String value, long failures) {
        if (!value.matches("\\d{1,6}")) {
            return TELLS_ATTEMPTS.matcher(value).find()
                    || (value.matches("(?s)\\[[^\\]].*")
                            && LISTS_ATTEMPTS.matcher(name).find());
        }
        return NAMES_ATTEMPTS.matcher(name).find()
                || (Long.parseLong(value) == failures
                        && !NAMES_OTHER_NUMBER.matcher(name).find());
    }
}
