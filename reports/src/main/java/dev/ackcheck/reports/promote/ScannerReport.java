package dev.ackcheck.reports.promote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A file of candidates, in one of three forms. */
public interface ScannerReport {
    List<Candidate> candidates();

    /** Writes the same file again, worst first and with each outcome added, and returns its path. The outcomes are in the candidates' order. */
    Path writeBack(List<CandidateResult> outcomes, Path folder) throws IOException;

    /** {@code rules} maps a scanner's own rule ids to classes or oracles. */
    static ScannerReport read(Path file, Map<String, String> rules) {
        InputFile input =
                new InputFile(file, "Give SARIF 2.1.0, {\"candidates\": [...]}, or a report of numbered findings");
        String text = input.text();
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (!text.stripLeading().startsWith("{") && !name.endsWith(".json") && !name.endsWith(".sarif")) {
            return TextReport.parse(input, text, name.endsWith(".md") || name.endsWith(".markdown"));
        }
        JsonNode json = input.json();
        if (json.path("runs").isArray()) {
            return new SarifReport(input, json, rules);
        }
        if (json.path("candidates").isArray()) {
            return new JsonReport(input, json, rules);
        }
        throw input.error("it has neither a list of runs nor a list of candidates");
    }

    /** Reads the file of {@code --map}. */
    static Map<String, String> readMap(Path file) {
        InputFile input = new InputFile(file, "Write it as in {\"early-ack\": \"MQ-1\"}");
        JsonNode json = input.json();
        if (!json.isObject()) {
            throw input.error("it is not a JSON object");
        }
        Map<String, String> rules = new HashMap<>();
        json.forEachEntry((rule, name) -> {
            if (Candidate.namedIn(List.of(name.asText()), "").isEmpty()) {
                throw input.error("the value of \"" + rule + "\" is no class or oracle");
            }
            rules.put(rule, name.asText());
        });
        return rules;
    }

    /** The items that go with the outcomes, worst first. Equals keep their order. */
    static <T> List<T> ranked(List<T> items, List<CandidateResult> outcomes) {
        return IntStream.range(0, items.size())
                .boxed()
                .sorted(Comparator.comparing(outcomes::get, CandidateResult.WORST_FIRST))
                .map(items::get)
                .toList();
    }
}
