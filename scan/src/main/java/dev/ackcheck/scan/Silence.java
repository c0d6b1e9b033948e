package dev.ackcheck.scan;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.rules.Rule;
import dev.ackcheck.scan.syntax.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A comment {@code ackcheck-ignore MQ-2: reason}, on one of a finding's lines or just above it. A rule's id will do for the class. */
final class Silence {
    private static final String FORM = "(?i)ackcheck-ignore\\b[: ]*([\\w, -]*?) *(?::(.*))?$";

    private final Repository repository;
    private final Map<String, List<String>> lines = new HashMap<>();
    private final Map<Location, String> mistakes = new LinkedHashMap<>();

    Silence(Repository repository) {
        this.repository = repository;
    }

    Optional<String> reasonFor(Rule rule, Location place) {
        List<String> text = lines.computeIfAbsent(
                place.path(), path -> repository.text(path).lines().toList());
        // Above an annotated function, the comment is above its annotations.
        for (int line = Math.min(place.line(), text.size()); line > 0; line--) {
            String written = text.get(line - 1).strip();
            boolean apart = Words.has(written, "^(//|#|/\\*|\\*|@|\\[)");
            if (line < place.line() && !apart) {
                break;
            }
            Optional<String> reason = reasonIn(written, rule, new Location(place.path(), line));
            if (reason.isPresent()) {
                return reason;
            }
        }
        return Optional.empty();
    }

    private Optional<String> reasonIn(String line, Rule rule, Location at) {
        if (!line.toLowerCase(Locale.ROOT).contains("ackcheck-ignore") || line.length() > 2000) {
            return Optional.empty();
        }
        Matcher comment = Words.pattern(FORM).matcher(line.replaceFirst("\\*/$", ""));
        String reason =
                comment.find() && comment.group(2) != null ? comment.group(2).strip() : "";
        if (reason.isEmpty() || comment.group(1).isBlank()) {
            mistakes.put(
                    at,
                    "this comment silences nothing. Write ackcheck-ignore " + rule.defectClass() + ": and a reason.");
            return Optional.empty();
        }
        return Stream.of(comment.group(1).split("[, ]+", -1))
                .filter(name -> name.equalsIgnoreCase(rule.defectClass()) || name.equalsIgnoreCase(rule.id()))
                .findFirst()
                .map(name -> reason);
    }

    Map<Location, String> mistakes() {
        return mistakes;
    }
}
