package dev.ackcheck.reports.promote;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Location;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One suspicion of a scanner's.
 *
 * @param locations the first is the main one
 * @param settledBy the oracles that would settle it, or else its classes, as written; this release may lack some
 */
public record Candidate(String id, List<Location> locations, List<String> settledBy) {
    private static final Pattern ORACLE = Pattern.compile("(?i)(?<![a-z0-9])V(?:29[1-9]|30\\d)(?![a-z0-9])");
    private static final Pattern CLASS =
            Pattern.compile("(?i)(?<![a-z0-9])(?:(?:MQ|RT|TD)[-\\p{Pd}]\\d{1,2}|(?-i:DW))(?![a-z0-9])");
    private static final Pattern NAMED_TEST = Pattern.compile("(?i)settling\\s+test\\W+(?:the\\s+)?([a-z-]+)");

    /** Labels are fields that name a rule, and outrank prose. Within each, an oracle outranks a class. */
    static List<String> namedIn(List<String> labels, String prose) {
        String labelled = String.join(" ", labels);
        return Stream.of(
                        Stream.concat(found(ORACLE, labelled), oraclesAmong(labels.stream())),
                        Stream.concat(
                                found(ORACLE, prose),
                                oraclesAmong(NAMED_TEST.matcher(prose).results().map(match -> match.group(1)))),
                        found(CLASS, labelled),
                        found(CLASS, prose))
                .map(names -> names.distinct().toList())
                .filter(names -> !names.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether the text holds a code such as V291 or MQ-1, which unlike "schema" can mean nothing else. */
    static boolean hasCode(String text) {
        return ORACLE.matcher(text).find() || CLASS.matcher(text).find();
    }

    private static Stream<String> found(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> match.group().toUpperCase(Locale.ROOT).replaceAll("\\p{Pd}", "-"));
    }

    private static Stream<String> oraclesAmong(Stream<String> words) {
        return words.flatMap(word -> Oracle.named(word.strip()).stream()).map(Oracle::toString);
    }

    public List<Oracle> oracles() {
        return settledBy.stream()
                .flatMap(name -> oraclesFor(name).stream())
                .distinct()
                .toList();
    }

    List<String> beyondThisRelease() {
        return settledBy.stream().filter(name -> oraclesFor(name).isEmpty()).toList();
    }

    private static List<Oracle> oraclesFor(String name) {
        return Oracle.named(name).map(List::of).orElseGet(() -> Stream.of(Oracle.values())
                .filter(oracle -> oracle.classes().contains(name))
                .toList());
    }
}
