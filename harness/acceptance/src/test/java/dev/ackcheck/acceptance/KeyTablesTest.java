package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ackcheck.reports.Json;
import dev.ackcheck.run.BrokerTypes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's tables of keys say what the schema says to an editor. */
class KeyTablesTest {
    private static final JsonNode SCHEMA =
            Json.MAPPER.valueToTree(BrokerTypes.targetReader().schema());

    /** These have a section or a table of their own. */
    private static final Set<String> TOLD_APART =
            Set.of("broker", "consumes", "consumes.message", "trigger", "effects", "http", "limits", "accept");

    @ParameterizedTest
    @CsvSource({
        "target-file.md, ''",
        "target-file.md, broker",
        "target-file.md, broker.topology.NAME",
        "target-file.md, consumes",
        "target-file.md, consumes.message",
        "target-file.md, trigger",
        "target-file.md, effects.NAME",
        "target-file.md, limits",
        "java.md, java"
    })
    void theManualHasTheKeysOf(String page, String path) throws IOException {
        Map<String, List<String>> keysByMeaning = new LinkedHashMap<>();
        keysUnder(path).forEachEntry((key, value) -> {
            if (!TOLD_APART.contains(path.isEmpty() ? key : path + "." + key)) {
                assertThat(value.has("description"))
                        .as("%s %s is described", path, key)
                        .isTrue();
                keysByMeaning
                        .computeIfAbsent(meaningOf(value), first -> new ArrayList<>())
                        .add("`" + key + "`");
            }
        });
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Key", "Meaning")));
        keysByMeaning.entrySet().stream()
                .sorted(Comparator.comparing(row -> !row.getKey().contains("Required")))
                .forEach(row -> rows.add(List.of(String.join(", ", row.getValue()), row.getKey())));

        GeneratedDocs.check(page, ("keys " + path).strip(), rows);
    }

    private static JsonNode keysUnder(String path) {
        JsonNode part = SCHEMA;
        for (String key : path.isEmpty() ? List.<String>of() : List.of(path.split("\\."))) {
            part = key.equals("NAME")
                    ? part.get("additionalProperties")
                    : part.get("properties").get(key);
        }
        return part.get("properties");
    }

    private static String meaningOf(JsonNode key) {
        return key.get("description").asText()
                + (key.has("default") ? " Default: `" + key.get("default").asText() + "`." : "")
                + (key.has("$comment") ? " [More](" + key.get("$comment").asText() + ")" : "");
    }
}
