package dev.ackcheck.scan.project;

import dev.ackcheck.scan.syntax.Words;
import java.util.Arrays;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The words of one file, as hashes of their plain form. It only picks the files that are worth parsing, so a word in
 * a comment, or a collision, costs a parse and nothing else.
 */
final class Vocabulary {
    private static final int[] DECLARING = Stream.of(
                    "class interface enum record object module struct type func fun def function implements extends val"
                            .split(" ", -1))
            .mapToInt(String::hashCode)
            .sorted()
            .toArray();

    private final int[] words;
    private final int[] declared;
    private final int lines;
    private final int interest;

    /** @param interests how interesting each word is; it is asked once for all files, through {@code known} */
    Vocabulary(String text, ToIntFunction<String> interests, Map<Integer, Integer> known) {
        IntStream.Builder all = IntStream.builder();
        IntStream.Builder headers = IntStream.builder();
        int[] recent = new int[1 << 10];
        int[] line = new int[64];
        int onLine = 0;
        boolean declares = false;
        int count = 0;
        int found = 0;
        int hash = 0;
        int start = 0;
        char[] chars = (text + "\n").toCharArray();
        for (int i = 0; i < chars.length; i++) {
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
                    declares |= i - start <= "implements".length() && Arrays.binarySearch(DECLARING, hash) >= 0;
                    if (declares && onLine < line.length) {
                        line[onLine++] = hash;
                    }
                }
                if (c == '\n') {
                    Arrays.stream(line, 0, onLine).forEach(headers);
                    onLine = 0;
                    declares = false;
                    count++;
                }
                hash = 0;
                start = i + 1;
            }
        }
        words = all.build().sorted().toArray();
        declared = headers.build().sorted().toArray();
        lines = text.isEmpty() || text.endsWith("\n") ? count - 1 : count;
        interest = found;
    }

    static int hash(String word) {
        return Words.plain(word).hashCode();
    }

    boolean mentions(int word) {
        return Arrays.binarySearch(words, word) >= 0;
    }

    /** Whether the word follows a keyword such as {@code class} on its line. */
    boolean mayDeclare(int word) {
        return Arrays.binarySearch(declared, word) >= 0;
    }

    int lines() {
        return lines;
    }

    int interest() {
        return interest;
    }
}
