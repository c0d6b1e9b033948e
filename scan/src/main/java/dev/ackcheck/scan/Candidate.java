package dev.ackcheck.scan;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A suspicion, as candidates.json has it. Its paths are from the working folder.
 *
 * @param related the other places that bear on it
 * @param rests the library's default that it rests on, with the library's version
 * @param silenced the reason that a comment gives
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Candidate(
        String id,
        @JsonProperty("class") String defectClass,
        String location,
        String oracle,
        String rule,
        String radius,
        String summary,
        List<Related> related,
        String event,
        @JsonProperty("default") @Nullable String rests,
        String fix,
        @Nullable String silenced) {
    public record Related(String location, String note) {}
}
