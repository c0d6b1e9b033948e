package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.run.BrokerTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the pages that people write to the catalog, the schema and each other. */
class ManualTest {
    private static final Path DOCS = Expectation.ROOT.resolve("docs");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path to = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(to)
                        || (link.group(2) != null && !anchorsOf(to).contains(link.group(2)))) {
                    broken.add(page.getFileName() + ": " + link.group());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void everyOracleIsListedWithItsSection() throws IOException {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Oracle", "Asks")));
        for (Oracle oracle : Oracle.values()) {
            String heading = oracle.name().startsWith("V") ? oracle + " " + oracle.title() : oracle.toString();
            rows.add(List.of("[" + heading + "](" + linkTo(heading) + ")", oracle.question()));
        }

        GeneratedDocs.check("oracles.md", "oracles", rows);
    }

    private static String linkTo(String heading) throws IOException {
        for (Path page : pages()) {
            if (page.toString().endsWith("oracles.md") && anchorsOf(page).contains(anchorOf(heading))) {
                return page.getFileName() + "#" + anchorOf(heading);
            }
        }
        throw new AssertionError("No page has a section on " + heading);
    }

    @Test
    void everyCauseIsExplained() throws IOException {
        assertThat(Files.readString(DOCS.resolve("results.md")))
                .contains(Stream.of(Cause.values())
                        .map(cause -> "`" + cause.code() + "`")
                        .toList());
    }

    @Test
    void everyKeyOfTheSchemaIsInTheManual() throws IOException {
        StringBuilder manual = new StringBuilder();
        for (Path page : pages()) {
            manual.append(Files.readString(page));
        }

        assertThat(keysIn(BrokerTypes.targetReader().schema()).distinct())
                .isNotEmpty()
                .allMatch(key -> Pattern.compile("[`. {]" + key + "[`.:]")
                        .matcher(manual)
                        .find());
    }

    private static Stream<String> keysIn(Object schema) {
        return schema instanceof Map<?, ?> parts
                ? Stream.concat(
                        parts.get("properties") instanceof Map<?, ?> keys
                                ? keys.keySet().stream().map(String::valueOf)
                                : Stream.empty(),
                        parts.values().stream().flatMap(ManualTest::keysIn))
                : Stream.empty();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(DOCS.toRealPath())) {
            return Stream.concat(
                            files.filter(file -> file.toString().endsWith(".md")),
                            Stream.of("", "docker", "examples")
                                    .map(folder ->
                                            Expectation.ROOT.resolve(folder).resolve("README.md")))
                    .toList();
        }
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(ManualTest::anchorOf)
                .toList();
    }

    private static String anchorOf(String heading) {
        return heading.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT);
    }
}
