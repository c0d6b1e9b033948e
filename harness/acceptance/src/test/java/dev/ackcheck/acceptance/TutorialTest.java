package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.engine.TargetSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's commands and files, as a reader would copy them. */
class TutorialTest {
    private static final Path DOCS = Expectation.ROOT.resolve("docs");

    @TempDir
    Path temp;

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\\n(.*?)```")
                .matcher(Files.readString(DOCS.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    @Tag("full")
    void eachCommandEndsAsThePageSays() throws IOException {
        Path folder = temp.resolve("billing");
        FileUtils.copyDirectory(DOCS.resolve("tutorial").toFile(), folder.toFile());
        StringBuilder console = new StringBuilder();

        for (String line : String.join("", blocks("tutorial.md", "sh")).lines().toList()) {
            String[] parts = line.split(" +# exits ");
            // The wrapper hands the shell the command that starts this build.
            Cli cli = new Cli(
                    List.of("/bin/sh", "-c", parts[0].replaceFirst("^ackcheck", "exec \"\\$@\""), "sh"),
                    folder,
                    Map.of());
            assertThat(cli.exitCode())
                    .as("%s%n%s", line, cli.output())
                    .isEqualTo(parts.length > 1 ? Integer.parseInt(parts[1]) : 0);
            console.append(cli.output());
        }

        assertThat(console)
                .contains(
                        blocks("tutorial.md", "text").get(0).replace(" ...", "").strip());
        assertThat(console).contains("CONFIRMED  billing  V293");
    }

    @Test
    void eachWholeRecipeIsATargetFile() throws IOException {
        Files.writeString(temp.resolve("pom.xml"), "<project/>");
        List<String> whole = blocks("recipes.md", "yaml").stream()
                .filter(text -> text.contains("effects:"))
                .toList();

        assertThat(whole).hasSize(3).allSatisfy(text -> assertThat(new TargetSet()
                        .read(Files.writeString(temp.resolve("ackcheck.yaml"), text))
                        .effects())
                .isNotEmpty());
    }
}
