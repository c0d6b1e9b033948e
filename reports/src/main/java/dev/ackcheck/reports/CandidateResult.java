package dev.ackcheck.reports;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.ackcheck.oracles.Severity;
import java.util.Comparator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What became of one of a scanner's candidates. The component names are the fields of {@code results.json}. */
public record CandidateResult(
        String id,
        @Nullable String location,
        Status status,
        @Nullable String result,
        @Nullable Severity severity,
        String reason) {
    /** In the order that they are ranked. */
    public enum Status {
        CONFIRMED,
        UNCONFIRMED,
        REFUTED;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static final Comparator<CandidateResult> WORST_FIRST = Comparator.comparing(CandidateResult::status)
            .thenComparing(CandidateResult::severity, Comparator.nullsLast(Comparator.naturalOrder()));

    /** The status, and a finding's severity. */
    public String label() {
        return status + (severity == null ? "" : ", " + severity.name().toLowerCase(Locale.ROOT));
    }

    /** With what the scanner said of it before the reason. */
    public CandidateResult after(String suspicion) {
        return new CandidateResult(id, location, status, result, severity, suspicion + "\n" + reason);
    }
}
