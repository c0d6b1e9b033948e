package dev.ackcheck.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.GaveUp;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryFileTest {
    /** This and the files beside it hold every event of format 1. They are never edited: what users saved must open in every later release. */
    private static final Path FORMAT_ONE = Path.of("src/test/resources/history-format-1.jsonl");

    @TempDir
    Path folder;

    @Test
    void opensFormatOneAsQuick() throws IOException {
        History history = HistoryFile.read(FORMAT_ONE);
        assertThat(history.terms().pace()).isEqualTo(Pace.QUICK);
        assertThat(history.first(GaveUp.class)).contains(new GaveUp(Cause.TIMED_OUT, "late"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1-outages", "1-schedules", "1-stores", "1-load", "1-calls", "2"})
    void keepsEveryFieldThatWasSaved(String name) throws IOException {
        Path saved = FORMAT_ONE.resolveSibling("history-format-" + name + ".jsonl");
        Path again = folder.resolve("again.jsonl");
        HistoryFile.write(HistoryFile.read(saved), again);

        List<String> before = Files.readAllLines(saved);
        List<String> after = Files.readAllLines(again);
        assertThat(after).hasSameSizeAs(before);
        for (int line = 0; line < before.size(); line++) {
            Map<String, Object> fields =
                    Json.MAPPER.readerForMapOf(Object.class).readValue(before.get(line));
            fields.remove("format");
            assertThat(Json.MAPPER.readerForMapOf(Object.class).<Map<String, Object>>readValue(after.get(line)))
                    .containsAllEntriesOf(fields);
        }
    }

    @Test
    void keepsAnyTextOfTheTargetOnOneLine() throws IOException {
        Logged awkward = new Logged(1, "m1", "two\nlines \"quoted\" \ud83d");
        History history = new History(HistoryFile.read(FORMAT_ONE).terms(), List.of(new Entry<>(1, 0, awkward)));
        Path file = folder.resolve("text.jsonl");
        HistoryFile.write(history, file);

        assertThat(HistoryFile.read(file)).isEqualTo(history);
    }

    @Test
    void refusesALaterFormatByName() throws IOException {
        Path file = Files.writeString(folder.resolve("later.jsonl"), "{\"format\": 3}\n");

        assertThatThrownBy(() -> HistoryFile.read(file)).hasMessageContaining("later.jsonl:1:");
    }
}
