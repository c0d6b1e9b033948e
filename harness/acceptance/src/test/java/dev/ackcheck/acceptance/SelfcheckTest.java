package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.providers.Providers;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("full")
class SelfcheckTest {
    @TempDir
    Path folder;

    /** Needs the archive that -Pdist builds. */
    @Test
    void passesFromTheArchiveWithNoMavenOrNpm() throws IOException {
        Map<String, String> env = new HashMap<>(System.getenv());
        env.put("PATH", allProgramsBut("mvn|npm|npx|node").toString());
        StringBuffer console = new StringBuffer();
        String script = """
                ! command -v mvn && ! command -v npm && mkdir 'my tools' &&
                tar xzf "$1"/harness/cli/target/ackcheck-*.tar.gz -C 'my tools' &&
                'my tools'/ackcheck-*/bin/ackcheck selfcheck nats postgres redis --provider="$2"
                """;

        OptionalInt exit = ProcessTree.run(
                List.of("/bin/sh", "-c", script, "sh", Expectation.ROOT.toString(), EngineRun.PROVIDER),
                folder,
                env,
                new Output(null, line -> console.append(line).append('\n')),
                Duration.ofMinutes(20));

        assertThat(exit).as(console.toString()).hasValue(0);
        assertThat(console)
                .containsPattern("passed +nats +contract +[1-9]\\d+ passed, 0 failed, 0 skipped")
                .containsPattern("passed +nats +broken +V292 is CONFIRMED")
                .containsPattern("passed +postgres +broken +V292 is CONFIRMED")
                .containsPattern("passed +redis +fixed +V292 is REFUTED")
                .containsPattern("passed +nats +fixed +V292 is REFUTED");
    }

    private Path allProgramsBut(String names) throws IOException {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        for (String entry : SearchPath.value().split(File.pathSeparator)) {
            for (File program : Objects.requireNonNullElse(new File(entry).listFiles(), new File[0])) {
                Path link = bin.resolve(program.getName());
                if (!program.getName().matches(names) && !Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
                    Files.createSymbolicLink(link, program.toPath().toAbsolutePath());
                }
            }
        }
        return bin;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bullmq --provider local                | 3 | no Java client
            kafak                                  | 2 | There is no broker kafak
            nats --image kafka=k                   | 2 | not being checked
            --image nats=                          | 2 | Give an image's name
            --image nats=n --provider local        | 2 | no effect with --provider local
            --provider docker                      | 2 | --provider is docker
            """)
    void passesNothingThatItDidNotCheck(String args, int code, String words) throws IOException {
        Cli cli = new Cli(folder, Map.of(), ("selfcheck " + args).split(" "));

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(code);
        assertThat(cli.output()).contains(words).doesNotContain("passed");
    }

    @ParameterizedTest
    @CsvSource({"--provider,containers", "--image,nats=mine"})
    void saysThatNoEngineAnswers(String option, String value) throws IOException {
        assumeFalse(Providers.engineAnswers(), "A Docker engine answers.");
        Cli cli = new Cli(folder, Map.of(), "selfcheck", option, value);

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(3);
        assertThat(cli.output()).contains("No Docker engine answers", "nothing was checked");
    }

    @Test
    void leavesABrokerUnprovedIfItsServerDoesNotStart() throws IOException {
        Path server = Files.createDirectory(folder.resolve("bin")).resolve("nats-server");
        Files.writeString(server, "#!/bin/sh\necho 2.9.10; exit 1\n").toFile().setExecutable(true);
        Cli cli = new Cli(
                folder,
                Map.of("PATH", server.getParent() + File.pathSeparator + SearchPath.value()),
                "selfcheck",
                "nats",
                "--provider=local");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(3);
        assertThat(cli.output()).containsPattern("unproved +nats +contract").doesNotContain("passed");
    }
}
