package dev.ackcheck.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class MutatedFileTest extends ReaderFixture {
    private static final List<String> FRAGMENTS = List.of(
            "",
            " ",
            "\n",
            "\r",
            "\t",
            "\0",
            ": ",
            "- ",
            "? ",
            ",",
            "{",
            "}",
            "[",
            "]",
            "{}",
            "[]",
            "'",
            "\"",
            "\"\"",
            "\\",
            "\\U",
            "&a ",
            "*a",
            "<<: ",
            "!",
            "!!int ",
            "|",
            ">",
            "#",
            "%",
            "---\n",
            "${",
            "$${",
            "~",
            "-1",
            "0x",
            "+.inf",
            "1e999",
            "99999999999999999999",
            "é",
            "😀",
            "\u0085",
            "\u2028",
            "\ufeff");

    @Test
    void givesOnlyATargetOrATargetFileException() throws IOException {
        Random random = new Random(291);
        String original = full();
        int accepted = 0;
        for (int round = 0; round < 600; round++) {
            String text = mutate(random.nextBoolean() ? original : mutate(original, random), random);
            try {
                read(text);
                accepted++;
            } catch (TargetFileException e) {
                assertThat(e.getMessage())
                        .as(text)
                        .startsWith(folder.toString())
                        .endsWith(".")
                        .hasLineCount(1);
            } catch (RuntimeException e) {
                throw new AssertionError(text, e);
            }
        }
        assertThat(accepted).as("both outcomes are exercised").isBetween(30, 570);
    }

    private static String mutate(String text, Random random) {
        String fragment = FRAGMENTS.get(random.nextInt(FRAGMENTS.size()));
        if (random.nextBoolean()) {
            int from = random.nextInt(text.length());
            return text.substring(0, from)
                    + fragment
                    + text.substring(Math.min(text.length(), from + random.nextInt(8)));
        }
        // Replacing a whole value keeps the YAML valid, and so reaches the checks behind the parser.
        var values =
                Pattern.compile("(?<=: )[^,{}\\[\\n]+").matcher(text).results().toList();
        var value = values.get(random.nextInt(values.size()));
        return text.substring(0, value.start()) + fragment + text.substring(value.end());
    }
}
