package dev.ackcheck.scan.syntax;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names, compared as people mean them: {@code max.poll.records} is {@code MAX_POLL_RECORDS}. */
public final class Words {
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    private static final Map<String, Map<String, Boolean>> FOUND = new ConcurrentHashMap<>();
    private static final Map<String, Map<String, Boolean>> MATCHED = new ConcurrentHashMap<>();
    private static final int LONGEST_KEPT = 300;
    private static final int MOST_KEPT = 20_000;

    private Words() {}

    /** Letters and digits alone, in lower case. */
    public static String plain(String name) {
        StringBuilder plain = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLetterOrDigit(name.charAt(i))) {
                plain.append(Character.toLowerCase(name.charAt(i)));
            }
        }
        return plain.toString();
    }

    /** Lower-case words with a space between, so that {@code \bpay\b} is found in {@code payOrder} and not in {@code payload}. */
    public static String split(String name) {
        StringBuilder words = new StringBuilder(name.length() + 8);
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean begins = Character.isUpperCase(c)
                    && i > 0
                    && (!Character.isUpperCase(name.charAt(i - 1))
                            || (i + 1 < name.length() && Character.isLowerCase(name.charAt(i + 1))));
            if ((begins || !Character.isLetterOrDigit(c))
                    && !words.isEmpty()
                    && words.charAt(words.length() - 1) != ' ') {
                words.append(' ');
            }
            if (Character.isLetterOrDigit(c)) {
                words.append(Character.toLowerCase(c));
            }
        }
        return words.toString().strip();
    }

    public static boolean has(String text, String regex) {
        return answer(FOUND, text, regex, Matcher::find);
    }

    public static boolean is(String text, String regex) {
        return answer(MATCHED, text, regex, Matcher::matches);
    }

    /** The same few names meet the same patterns at every step. */
    private static boolean answer(
            Map<String, Map<String, Boolean>> answers, String text, String regex, Predicate<Matcher> test) {
        Map<String, Boolean> known = answers.get(regex);
        if (known == null) {
            known = answers.computeIfAbsent(regex, key -> new ConcurrentHashMap<>());
        }
        Boolean answer = known.get(text);
        if (answer == null) {
            answer = test.test(pattern(regex).matcher(text));
            if (text.length() <= LONGEST_KEPT && known.size() < MOST_KEPT) {
                known.put(text, answer);
            }
        }
        return answer;
    }

    /** The first group of the first match. */
    public static Optional<String> group(String text, String regex) {
        Matcher matcher = pattern(regex).matcher(text);
        return matcher.find() ? Optional.ofNullable(matcher.group(1)) : Optional.empty();
    }

    public static String after(String text, char separator) {
        return text.substring(text.lastIndexOf(separator) + 1);
    }

    /** For patterns of our own: each is kept. */
    public static Pattern pattern(String regex) {
        Pattern known = PATTERNS.get(regex);
        return known != null ? known : PATTERNS.computeIfAbsent(regex, Pattern::compile);
    }
}
