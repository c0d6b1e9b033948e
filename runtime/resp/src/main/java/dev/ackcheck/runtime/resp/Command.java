package dev.ackcheck.runtime.resp;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A client's command. Reading past its end gives empty words, since it is the server that refuses a wrong one. */
public record Command(String name, List<String> words) {
    private static final Set<String> BLOCKING =
            Set.of("BLPOP", "BRPOP", "BRPOPLPUSH", "BLMOVE", "BLMPOP", "BZPOPMIN", "BZPOPMAX", "BZMPOP");

    public Command(List<String> words) {
        this(words.isEmpty() ? "" : words.get(0).toUpperCase(Locale.ROOT), words);
    }

    public String word(int index) {
        return index < words.size() ? words.get(index) : "";
    }

    /** The words after an option that comes at or after an index; none if it is absent. */
    public List<String> after(String option, int from) {
        return words.stream()
                .skip(from)
                .dropWhile(word -> !word.equalsIgnoreCase(option))
                .skip(1)
                .toList();
    }

    public boolean has(String option) {
        return words.stream().anyMatch(option::equalsIgnoreCase);
    }

    public String text() {
        return String.join(" ", words);
    }

    public boolean callsScript() {
        return name.startsWith("EVAL") || name.startsWith("FCALL");
    }

    /** The keys that follow their number, which is the word at this index. */
    public List<String> countedKeys(int index) {
        return word(index).matches("\\d{1,4}")
                ? words.stream()
                        .skip(index + 1L)
                        .limit(Integer.parseInt(word(index)))
                        .toList()
                : List.of();
    }

    public boolean mayBlock() {
        return BLOCKING.contains(name()) || (name().startsWith("XREAD") && has("BLOCK"));
    }
}
