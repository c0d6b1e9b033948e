package dev.ackcheck.scan.project;

import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.Arrays;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The words of one file, as hashes of their plain form. It only picks the files that are worth parsing, so a word in
 * a string, or a collision, costs a parse and nothing else.
 */
final class Vocabulary {
    private static final int[] DECLARING = hashes(
            "class interface enum record object module struct type func fun def function implements extends val");
    private static final int[] DECLARING_IN_JAVA = hashes("class interface enum record implements extends");

    private static final int[] INHERITING = hashes("implements extends");
    private static final int LONGEST_HEADER = 64;

    private final int[] words;
    private final int[] declared;
    private final int[] headers;
    private final int lines;
    private final int interest;

    /** @param interests how interesting each word is; it is asked once for all files, through {@code known} */
    Vocabulary(String text, Language language, ToIntFunction<String> interests, Map<Integer, Integer> known) {
        int[] keywords = language == Language.JAVA ? DECLARING_IN_JAVA : DECLARING;
        // A receiver or type parameters may stand before the name.
        int reach = language == Language.GO || language == Language.KOTLIN
                ? LONGEST_HEADER
                : language == Language.JAVA ? 1 : 3;
        IntStream.Builder all = IntStream.builder();
        IntStream.Builder names = IntStream.builder();
        IntStream.Builder following = IntStream.builder();
        int[] recent = new int[1 << 10];
        int sinceKeyword = LONGEST_HEADER;
        int sinceDeclaring = LONGEST_HEADER;
        boolean blank = true;
        int count = 0;
        int found = 0;
        int hash = 0;
        int start = 0;
        char[] chars = (text + "\n").toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (blank && chars[i] > ' ') {
                blank = false;
                i = beginsComment(chars, i) ? endOfLine(chars, i) : i;
            }
            char c = chars[i];
            if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
                hash = 31 * hash + c;
            } else if (c >= 'A' && c <= 'Z') {
                hash = 31 * hash + c + ('a' - 'A');
            } else if (c != '_') {
                if (hash != 0) {
                    if (recent[hash & (recent.length - 1)] != hash) {
                        recent[hash & (recent.length - 1)] = hash;
                        all.add(hash);
                        Integer weight = known.get(hash);
                        if (weight == null) {
                            weight = interests.applyAsInt(Words.plain(text.substring(start, i)));
                            known.put(hash, weight);
                        }
                        found |= weight;
                    }
                    if (sinceKeyword++ < LONGEST_HEADER) {
                        following.add(hash);
                    }
                    if (sinceDeclaring++ < reach) {
                        names.add(hash);
                    }
                    if (chars[start] >= 'a' && Arrays.binarySearch(keywords, hash) >= 0) {
                        sinceKeyword = 0;
                        sinceDeclaring = Arrays.binarySearch(INHERITING, hash) >= 0 ? sinceDeclaring : 0;
                    }
                }
                if (c == '\n') {
                    sinceKeyword = LONGEST_HEADER;
                    sinceDeclaring = LONGEST_HEADER;
                    blank = true;
                    count++;
                }
                hash = 0;
                start = i + 1;
            }
        }
        words = all.build().sorted().toArray();
        declared = names.build().distinct().toArray();
        headers = following.build().distinct().toArray();
        lines = text.isEmpty() || text.endsWith("\n") ? count - 1 : count;
        interest = found;
    }

    private static int[] hashes(String words) {
        return Stream.of(words.split(" ", -1))
                .mapToInt(String::hashCode)
                .sorted()
                .toArray();
    }

    private static boolean beginsComment(char[] chars, int at) {
        return chars[at] == '/' ? chars[at + 1] == '/' : (chars[at] == '*' || chars[at] == '#') && chars[at + 1] <= ' ';
    }

    private static int endOfLine(char[] chars, int from) {
        int end = from;
        while (chars[end] != '\n') {
            end++;
        }
        return end;
    }

    static int hash(String word) {
        return Words.plain(word).hashCode();
    }

    boolean mentions(int word) {
        return Arrays.binarySearch(words, word) >= 0;
    }

    /** The words that may be the names in its declarations. */
    IntStream declared() {
        return IntStream.of(declared);
    }

    /** The words that follow a keyword such as {@code class} on its line, as a supertype does. */
    IntStream headers() {
        return IntStream.of(headers);
    }

    int lines() {
        return lines;
    }

    int interest() {
        return interest;
    }
}
