package dev.ackcheck.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleFileTest {
    /** Never edited: what users saved must open in every later release. */
    private static final Path FORMAT_ONE = Path.of("src/test/resources/format-1.schedule.json");

    @TempDir
    Path folder;

    @Test
    void opensFormatOneWhole() throws IOException {
        assertThat(Json.save(ScheduleFile.read(FORMAT_ONE), folder.resolve("again.json")))
                .hasSameTextualContentAs(FORMAT_ONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "format" : 1      | "format" : 2      | Use the release that wrote it
            "kill-after"      | "kill-later"      | kill-later
            "lost-ack"        | "kill-before"     | kill-before cannot strike at the step ack
            "call" : 2        | "call" : 0        | a call from 1
            "after" : 1       | "after" : 9999999 | from 0 to 1000
            "loss"            | "herd"            | duplicate, loss or null
            "play" : "schedule" | "play" : "race" | no other
            /29yZC00NzEx      | ???               | base64
            "target"          | "tarjet"          | it has no "target"
            """)
    void namesWhatIsWrongWithAnEditedOne(String good, String bad, String cause) throws IOException {
        Path file = Files.writeString(
                folder.resolve("edited.json"), Files.readString(FORMAT_ONE).replace(good, bad));

        assertThatThrownBy(() -> ScheduleFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("edited.json", cause);
    }
}
