package dev.ackcheck.reports;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.schedule.Schedule;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to play one trial again, beside the target file. The component names are the file's fields.
 *
 * @param target the target file, from the folder that the command ran in
 * @param play one of the oracle's plays, or {@code schedule} for the faults below
 * @param message the incident's, or null for the target file's own
 * @param version the broker's, where the target file lists several; the queue likewise
 */
public record ScheduleFile(
        int format,
        String target,
        long seed,
        boolean realTime,
        Oracle oracle,
        String play,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Schedule schedule,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Message message,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String version,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String queue) {
    public static final int FORMAT = 1;

    public record Message(
            String id, String bodyBase64, @Nullable String key, Map<String, String> headers) {
        public Message {
            requireNonNull(id, "the message has no id");
            Base64.getDecoder().decode(requireNonNull(bodyBase64, "the message has no bodyBase64"));
            headers = Objects.requireNonNullElse(headers, Map.of());
            headers.values().forEach(value -> requireNonNull(value, "a header has no value"));
        }
    }

    public static ScheduleFile read(Path file) {
        InputFile input = new InputFile(file, "Name a .schedule.json file as Ackcheck wrote it");
        ScheduleFile read = input.read(ScheduleFile.class, FORMAT, "target", "oracle", "play");
        if (read.play().equals(Play.Kind.SCHEDULE.word()) != (read.schedule() != null)) {
            throw input.error("the play \"schedule\", and no other, needs a \"schedule\"");
        }
        return read;
    }

    /** Where the schedule of a play goes. */
    public static String beside(String history) {
        return HistoryFile.sibling(history, ".schedule.json");
    }
}
