package dev.ackcheck.scan;

import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.scan.project.Repository;
import java.util.ArrayList;
import java.util.List;

/** A scan, for the console. */
public final class ScanText {
    private static final int MOST_PLACES = 4;

    private ScanText() {}

    public static List<String> of(Scan scan) {
        List<String> lines = new ArrayList<>();
        for (Candidate candidate : scan.candidates()) {
            lines.add("%s  %s  %s  (%s; %s)"
                    .formatted(
                            candidate.id(),
                            candidate.defectClass(),
                            candidate.location(),
                            candidate.rule(),
                            candidate.radius()));
            lines.add("  " + candidate.summary());
            candidate.related().stream()
                    .limit(MOST_PLACES)
                    .forEach(other -> lines.add("    " + other.location() + "  " + other.note()));
            if (candidate.related().size() > MOST_PLACES) {
                lines.add("    and " + (candidate.related().size() - MOST_PLACES) + " more, in candidates.json");
            }
            lines.add("  Breaks when: " + candidate.event());
            if (candidate.rests() != null) {
                lines.add("  Default:     " + candidate.rests());
            }
            lines.add("  Settled by:  " + candidate.oracle());
            lines.add("  Fix:         " + candidate.fix());
            lines.add("");
        }
        scan.silenced()
                .forEach(one ->
                        lines.add("Silenced  %s  %s: %s".formatted(one.defectClass(), one.location(), one.silenced())));
        Repository repository = scan.inventory().facts().repository();
        lines.add("%s from %s, of which %d needed parsing."
                .formatted(
                        ClassLine.count(scan.candidates().size(), "candidate"),
                        ClassLine.count(repository.sourceCount(), "source file"),
                        repository.parsed().size()));
        lines.add(
                scan.candidates().isEmpty()
                        ? "That proves nothing: source shows only some defects, and only of the clients that are known here."
                        : "A candidate is a suspicion. ackcheck promote settles it on a real broker.");
        lines.add("");
        scan.classes()
                .forEach(line ->
                        lines.add("  %-6s %-15s %s".formatted(line.defectClass(), line.status(), line.detail())));
        if (!scan.unread().isEmpty()) {
            lines.add("");
            lines.add("Not read, or not in full:");
            scan.unread().forEach((place, why) -> lines.add("  " + place + ": " + why));
        }
        // A file's name or a constant could otherwise forge a line.
        return lines.stream()
                .map(line -> ConsoleReport.plain(line).replace('\n', ' '))
                .toList();
    }
}
