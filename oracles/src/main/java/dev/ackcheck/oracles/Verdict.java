package dev.ackcheck.oracles;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What a play or an oracle concluded. */
public enum Verdict {
    CONFIRMED,
    REFUTED,
    INCONCLUSIVE,
    ACCEPTED,
    BLOCKED,
    NOT_APPLICABLE;

    /** An oracle confirms if any play does, and refutes only if all that apply do. */
    public static Verdict overall(Stream<Verdict> plays) {
        List<Verdict> precedence = List.of(CONFIRMED, INCONCLUSIVE, BLOCKED, ACCEPTED, REFUTED, NOT_APPLICABLE);
        return plays.min(Comparator.comparing(precedence::indexOf)).orElseThrow();
    }
}
