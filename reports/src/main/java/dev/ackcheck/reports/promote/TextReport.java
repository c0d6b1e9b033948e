package dev.ackcheck.reports.promote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.InputFile;
import dev.ackcheck.reports.Location;
import dev.ackcheck.reports.formats.Markdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A text or Markdown report of numbered findings.
 *
 * @param tail all that is no finding, from the first finding on
 */
record TextReport(String head, List<Finding> findings, String tail, boolean markdown) implements ScannerReport {
    private static final Pattern START =
            Pattern.compile("( {0,8})(#{1,6} +)?(?:\\*\\*)?(\\d{1,6})[.)](?:\\*\\*)?\\h+\\S.*");
    private static final Pattern COVERAGE = Pattern.compile("(?i)\\W{0,8}coverage\\W*(:.*)?");
    private static final Pattern WORD_BREAK = Pattern.compile("[\\h\\v\\[\\]()`*,;·→<>\"']+");
    private static final Pattern PATH = Pattern.compile("[^:]*[^:.]\\.[A-Za-z]\\w*((:|#L)\\d[-:L\\d]*)?");

    record Finding(String number, int indent, boolean heading, List<String> lines) {}

    static TextReport parse(InputFile input, String text, boolean markdown) {
        StringBuilder head = new StringBuilder();
        StringBuilder tail = new StringBuilder();
        List<Finding> findings = new ArrayList<>();
        Finding open = null;
        boolean over = false;
        for (String line : text.lines().map(each -> each.replace("\t", "    ")).toList()) {
            Matcher start = START.matcher(line);
            over |= !findings.isEmpty()
                    && COVERAGE.matcher(line).matches()
                    && (open == null || !continues(open, line) || !line.startsWith(" "));
            if (!over && start.matches() && (open == null || isSibling(open, start))) {
                open = new Finding(
                        start.group(3),
                        start.group(1).length(),
                        start.group(2) != null,
                        new ArrayList<>(List.of(line)));
                findings.add(open);
            } else if (!over && open != null && continues(open, line)) {
                open.lines().add(line);
            } else {
                open = null;
                (findings.isEmpty() ? head : tail).append(line).append('\n');
            }
        }
        if (findings.isEmpty()) {
            throw input.error("it has no numbered finding, such as \"1. worker.js:14 MQ-1\"");
        }
        return new TextReport(head.toString(), findings, tail.toString(), markdown);
    }

    /** A numbered step inside a finding is indented further, or is no heading where findings are. */
    private static boolean isSibling(Finding open, Matcher start) {
        return start.group(2) != null || (!open.heading() && start.group(1).length() <= open.indent());
    }

    private static boolean continues(Finding open, String line) {
        if (line.startsWith("#")) {
            return false;
        }
        boolean afterBlank = open.lines().get(open.lines().size() - 1).isBlank();
        boolean indented = line.length() - line.stripLeading().length() > open.indent();
        // Where a blank line follows every line, a finding's second paragraph is all that says what it is.
        return line.isBlank()
                || indented
                || open.heading()
                || !afterBlank
                || Candidate.namedIn(List.of(), String.join(" ", open.lines())).isEmpty();
    }

    @Override
    public List<Candidate> candidates() {
        return findings.stream()
                .map(finding -> {
                    String text = String.join("\n", finding.lines());
                    List<Location> listed = locations(
                            text.contains("§")
                                    ? text.substring(0, text.indexOf('§'))
                                    : finding.lines().get(0));
                    return new Candidate(
                            finding.number(),
                            listed.isEmpty() ? locations(text) : listed,
                            Candidate.namedIn(List.of(), text));
                })
                .toList();
    }

    /** A file's name counts with a line or a folder, since "e.g" and "order.id" look like names too. */
    private static List<Location> locations(String text) {
        List<String> names = WORD_BREAK
                .splitAsStream(text)
                .map(word -> word.replaceFirst("[.:]$", ""))
                .filter(word -> PATH.matcher(word).matches())
                .distinct()
                .toList();
        List<String> certain = names.stream()
                .filter(name -> name.contains(":") || name.contains("/"))
                .toList();
        return (certain.isEmpty() ? names : certain)
                .stream().map(Location::parse).toList();
    }

    @Override
    public Path writeBack(List<CandidateResult> outcomes, Path folder) throws IOException {
        List<String> blocks = new ArrayList<>();
        for (int i = 0; i < findings.size(); i++) {
            Finding finding = findings.get(i);
            // Markdown renumbers a list, so the note repeats the number.
            String note = "Ackcheck, on " + finding.number() + ": "
                    + outcomes.get(i).label() + ". " + outcomes.get(i).reason();
            blocks.add(String.join("\n", finding.lines()).stripTrailing() + (markdown ? "\n\n" : "\n")
                    + " "
                            .repeat(
                                    finding.heading()
                                            ? 0
                                            : finding.indent()
                                                    + finding.number().length()
                                                    + 2)
                    + (markdown
                            ? Markdown.text(note)
                            : ConsoleReport.plain(note).replaceAll("\\s+", " ")) + "\n\n");
        }
        return Files.write(
                folder.resolve(markdown ? "promoted.md" : "promoted.txt"),
                (head + String.join("", ScannerReport.ranked(blocks, outcomes)) + tail).getBytes(UTF_8));
    }
}
