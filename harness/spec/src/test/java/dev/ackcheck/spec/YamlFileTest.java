package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(20)
class YamlFileTest extends ReaderFixture {
    @Test
    void readsTheSameWhateverTheEditorSaved() throws IOException {
        Target plain = read(full());

        assertThat(read(full().replace("\n", "\r\n"))).isEqualTo(plain);
        assertThat(read("\ufeff" + full())).isEqualTo(plain);
        assertThat(read("# Orders\n\n---\n" + full() + "\n\n"))
                .usingRecursiveComparison()
                .ignoringFields("lines")
                .isEqualTo(plain);
    }

    @Test
    void mergesWithOwnKeysFirstThenEarlierSources() {
        Target target = read(with("""
                files: &first {A: first, B: first}
                env:
                  <<: [*first, {B: second, C: &text second}]
                  A: own
                  D: *text"""));

        assertThat(target.env())
                .containsOnly(
                        entry("A", new Template("own")),
                        entry("B", new Template("first")),
                        entry("C", new Template("second")),
                        entry("D", new Template("second")));
        assertThat(target.lines())
                .contains(entry("env.A", 4), entry("env.B", 1))
                .doesNotContainKey("env.<<");
    }

    @Test
    void refusesARepeatedKeyEvenBesideAMerge() {
        assertError(SMALLEST + "run: again").startsWith(":5: run is already set on line 1.");
        assertError(with("env:\n  <<: {B: 1}\n  A: 1\n  A: 2")).startsWith(":4: env.A is already set on line 3.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            env: {A: ${broker.url}} | an unquoted ${...}
            run: [😀, --port=${port}] | an unquoted ${...}
            run: echo a: b | not valid YAML
            env: &e {A: *e} | inside its own anchor
            env: &e {<<: *e} | inside its own anchor
            sources: [*.js] | quote text that starts with *
            env: {<<: text} | can merge only mappings
            env: {[a]: b} | a key that is not a name
            run: !shell ls | the YAML tag "!shell"
            """)
    void explainsBadYaml(String line, String message) {
        assertError(with(line)).startsWith(":1: ").contains(message);
    }

    @Test
    void pointsAtANoBreakSpaceAfterAKey() {
        assertError(with("name:\u00a0orders")).startsWith(":1: a no-break space");
    }

    @Test
    void pointsAtATabASecondDocumentOrAControlCharacter() {
        assertError(with("env:\n\tA: 1")).startsWith(":2: YAML does not allow a tab here.");
        assertError(SMALLEST + "---\n" + SMALLEST).startsWith(":5: a second YAML document");
        assertError(SMALLEST + "\0").startsWith(":5: YAML does not allow the character U+0000.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "# nothing yet\n", "---\n"})
    void saysThatAFileIsEmpty(String text) {
        assertError(text).startsWith(":1: the file is empty.");
    }

    @Test
    void refusesWhatIsNotATextFile() {
        assertError(folder).contains("is a folder");
        assertError(folder.resolve("absent")).contains("does not exist");
        assertError(write("file", new byte[0]).resolve("below")).contains("cannot be read");
        assertError(write("latin1", with("source: café").getBytes(ISO_8859_1))).contains("Save it as UTF-8");
        assertError(with("run: \"\\UFFFFFFFF\"")).contains("not valid YAML");
    }

    @Test
    void takesAFileOfUpTo1Megabyte() {
        String most = SMALLEST + "source: " + "x".repeat((1 << 20) - SMALLEST.length() - "source: ".length());

        assertThat(read(most).source()).startsWith("xxx");
        assertError(most + "x").contains("larger than 1 MB");
    }

    @Test
    void refusesNestingBeyond20Levels() {
        assertError(with("env: " + "[".repeat(19) + "]".repeat(19))).contains("must be a mapping");
        assertError(with("env: " + "[".repeat(20) + "]".repeat(20))).contains("more than 20 levels");
        assertError("[".repeat(1 << 20)).contains("more than 20 levels");
        assertError("a: &a " + "[".repeat(19) + "]".repeat(19) + "\nb: [*a]").startsWith(":2: the file nests");
    }

    @Test
    void takesUpTo50Aliases() {
        assertThat(read(with("sources: [&a x" + ", *a".repeat(50) + "]")).sources())
                .hasSize(51);
        assertError(with("sources: [&a x" + ", *a".repeat(51) + "]")).contains("more than 50 aliases");
    }

    @Test
    void refusesAliasesThatMultiply() {
        String doubling = IntStream.range(0, 24)
                .mapToObj(level -> "a%d: &a%d [*a%d, *a%d]\n".formatted(level + 1, level + 1, level, level))
                .collect(Collectors.joining("", "a0: &a0 " + "x".repeat(100) + "\n", ""));

        assertError(doubling).contains("expand to more than 1 MB");
    }

    @Test
    void refusesAKeyTooLongToBeAName() {
        assertError(with("files: {" + "x".repeat(256) + ": a}")).contains("more than 255 characters");
    }
}
