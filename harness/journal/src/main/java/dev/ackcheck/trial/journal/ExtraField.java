package dev.ackcheck.trial.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A field that no target knows. */
final class ExtraField {
    static final String NAME = "ackcheckExtra";
    static final String VALUE = "new";
    private static final String FIELD = '"' + NAME + "\": \"" + VALUE + '"';

    private ExtraField() {}

    /** Adds it to a JSON object, and to the payload inside an envelope, which is the last object that has the id. */
    static byte[] addedTo(byte[] json, String id) {
        StringBuilder text = new StringBuilder(new String(json, ISO_8859_1));
        text.insert(text.lastIndexOf("}"), text.indexOf(":") < 0 ? FIELD : ", " + FIELD);
        Pattern.compile("(?<=[{,])\\s*\"\\w+\"\\s*:\\s*\"?" + Pattern.quote(id))
                .matcher(text.toString())
                .results()
                .map(MatchResult::start)
                .filter(at -> text.substring(0, at)
                                .chars()
                                .map(c -> c == '{' ? 1 : c == '}' ? -1 : 0)
                                .sum()
                        > 1)
                .reduce((earlier, later) -> later)
                .ifPresent(at -> text.insert(at, FIELD + ", "));
        return text.toString().getBytes(ISO_8859_1);
    }
}
