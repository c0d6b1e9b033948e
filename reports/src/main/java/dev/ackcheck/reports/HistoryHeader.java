package dev.ackcheck.reports;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first line of a history. Format 1 lacks what is nullable here, but for the oracle, and is judged as quick. */
record HistoryHeader(
        String target,
        @Nullable Oracle oracle,
        String play,
        List<Terms.EffectTerms> effects,
        int attempts,
        boolean critical,
        Play.@Nullable Kind kind,
        @Nullable String detail,
        @Nullable Pace pace,
        long horizonMillis) {
    static HistoryHeader of(Terms terms) {
        Play play = terms.play();
        return new HistoryHeader(
                terms.target(),
                terms.oracle(),
                play.name(),
                terms.effects(),
                terms.attempts(),
                terms.critical(),
                play.kind(),
                play.detail(),
                terms.pace(),
                terms.horizonMillis());
    }

    /** Nothing, if no release has such a play. */
    Optional<Terms> terms() {
        return (kind == null || detail == null ? Play.ofFormatOne(String.valueOf(play)) : Optional.of(kind.at(detail)))
                .map(typed -> new Terms(
                        target,
                        oracle,
                        typed,
                        effects,
                        attempts,
                        critical,
                        Objects.requireNonNullElse(pace, Pace.QUICK),
                        horizonMillis));
    }
}
