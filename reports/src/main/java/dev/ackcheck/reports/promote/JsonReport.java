package dev.ackcheck.reports.promote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.InputFile;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code {"candidates": [...]}}. */
record JsonReport(InputFile input, JsonNode document, Map<String, String> rules) implements ScannerReport {
    @Override
    public List<Candidate> candidates() {
        List<Candidate> candidates = new ArrayList<>();
        for (JsonNode entry : document.path("candidates")) {
            String number = Integer.toString(candidates.size() + 1);
            if (!entry.isObject()) {
                throw input.error("candidate " + number + " is not an object");
            }
            candidates.add(new Candidate(
                    entry.path("id").asText(number),
                    texts(entry.path("location")).map(Location::parse).toList(),
                    Candidate.namedIn(
                            Stream.concat(texts(entry.path("oracle")), texts(entry.path("class")))
                                    .map(label -> rules.getOrDefault(label, label))
                                    .toList(),
                            "")));
        }
        return candidates;
    }

    static Stream<String> texts(JsonNode oneOrMany) {
        return (oneOrMany.isArray() ? oneOrMany.valueStream() : Stream.of(oneOrMany))
                .map(value -> value.asText(""))
                .filter(text -> !text.isBlank());
    }

    @Override
    public Path writeBack(List<CandidateResult> outcomes, Path folder) throws IOException {
        ObjectNode copy = document.deepCopy();
        List<JsonNode> entries = copy.path("candidates").valueStream().toList();
        for (int i = 0; i < entries.size(); i++) {
            ((ObjectNode) entries.get(i)).set("ackcheck", Json.MAPPER.valueToTree(outcomes.get(i)));
        }
        copy.putArray("candidates").addAll(ScannerReport.ranked(entries, outcomes));
        return Json.save(copy, folder.resolve("promoted.json"));
    }
}
