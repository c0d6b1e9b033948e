package dev.ackcheck.reports.promote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.InputFile;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.Location;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** SARIF 2.1.0, from any scanner. */
record SarifReport(InputFile input, JsonNode document, Map<String, String> rules) implements ScannerReport {
    @Override
    public List<Candidate> candidates() {
        List<Candidate> candidates = new ArrayList<>();
        for (JsonNode run : document.path("runs")) {
            Map<String, JsonNode> described = new HashMap<>();
            Stream.concat(
                            Stream.of(run.at("/tool/driver")),
                            run.at("/tool/extensions").valueStream())
                    .flatMap(component -> component.path("rules").valueStream())
                    .forEach(rule -> described.put(rule.path("id").asText(), rule));
            for (JsonNode result : run.path("results")) {
                String number = Integer.toString(candidates.size() + 1);
                if (!result.isObject() || !run.path("results").isArray()) {
                    throw input.error("result " + number + " is not an object in a list");
                }
                candidates.add(new Candidate(
                        result.path("guid").asText(number),
                        result.path("locations")
                                .valueStream()
                                .flatMap(location -> place(run, location.path("physicalLocation")).stream())
                                .toList(),
                        settledBy(run, result, described)));
            }
        }
        return candidates;
    }

    private List<String> settledBy(JsonNode run, JsonNode result, Map<String, JsonNode> described) {
        JsonNode indexed =
                run.at("/tool/driver/rules").path(result.path("ruleIndex").asInt(-1));
        String id = result.path("ruleId")
                .asText(result.at("/rule/id").asText(indexed.path("id").asText()));
        String mapped = rules.get(id);
        if (mapped != null) {
            return Candidate.namedIn(List.of(mapped), "");
        }
        // Scanners tag by topic, so a tag such as "order" is no request for the oracle of that name.
        Stream<String> tags = Stream.of(result, described.getOrDefault(id, indexed))
                .flatMap(tagged -> JsonReport.texts(tagged.at("/properties/tags")))
                .filter(Candidate::hasCode);
        List<String> labels = Stream.concat(Stream.of(id), tags).toList();
        return Candidate.namedIn(labels, result.at("/message/text").asText());
    }

    private static Optional<Location> place(JsonNode run, JsonNode physical) {
        JsonNode artifact = physical.path("artifactLocation");
        String uri = artifact.path("uri")
                .asText(run.path("artifacts")
                        .path(artifact.path("index").asInt(-1))
                        .at("/location/uri")
                        .asText());
        return Optional.of(pathOf(uri))
                .filter(path -> !path.isEmpty())
                .map(path -> new Location(path, physical.at("/region/startLine").asInt()));
    }

    /** Scanners often write a plain path where SARIF asks for a URI. */
    private static String pathOf(String uri) {
        try {
            return Objects.requireNonNullElse(URI.create(uri).getPath(), uri);
        } catch (IllegalArgumentException plainPath) {
            return uri;
        }
    }

    @Override
    public Path writeBack(List<CandidateResult> outcomes, Path folder) throws IOException {
        JsonNode copy = document.deepCopy();
        int next = 0;
        for (JsonNode run : copy.path("runs")) {
            List<JsonNode> results = run.path("results").valueStream().toList();
            List<CandidateResult> own = outcomes.subList(next, next + results.size());
            next += results.size();
            for (int i = 0; i < results.size(); i++) {
                ((ObjectNode) results.get(i))
                        .withObject("/properties", JsonNode.OverwriteMode.ALL, true)
                        .set("ackcheck", Json.MAPPER.valueToTree(own.get(i)));
            }
            if (!results.isEmpty()) {
                ((ObjectNode) run).putArray("results").addAll(ScannerReport.ranked(results, own));
            }
        }
        return Json.save(copy, folder.resolve("promoted.sarif"));
    }
}
