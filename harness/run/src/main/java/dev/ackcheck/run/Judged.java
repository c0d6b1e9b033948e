package dev.ackcheck.run;

import dev.ackcheck.oracles.Bounds;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Note;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.check.Mechanism;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Target;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One play and its judgement. The history is a path in the results folder, or null if the play did not run. */
record Judged(
        String play,
        Judgement judgement,
        @Nullable String history,
        double seconds,
        @Nullable String schedule,
        @Nullable Bounds bounds,
        @Nullable Mechanism mechanism,
        List<Note> notes) {
    Judged(String play, Judgement judgement, @Nullable String history, double seconds) {
        this(play, judgement, history, seconds, null, null, null, List.of());
    }

    static Judged stopped(Target target, String play, Obstacle obstacle) {
        Judgement judgement = Judgement.inconclusive(obstacle.reason(), String.valueOf(obstacle.getMessage()));
        return new Judged(play, Places.explain(target, judgement, ""), null, 0);
    }

    /** Whether only a patient play can settle it. */
    boolean provisional() {
        return judgement.cause() == Cause.PROVISIONAL;
    }

    Verdict verdict() {
        return judgement.verdict();
    }

    Optional<Severity> severity() {
        return judgement.defects().stream().map(Defect::severity).min(Comparator.naturalOrder());
    }
}
