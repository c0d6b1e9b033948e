package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Setup.QueueGuessed;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Withdraws a verdict that the real settings of a guessed queue could overturn. */
final class GuessedQueue {
    /** A crash alone accounts for a second delivery. */
    private static final int DELIVERIES_WITHOUT_RETRIES = 2;

    private GuessedQueue() {}

    static Judgement review(History history, Judgement judgement) {
        if (!history.has(QueueGuessed.class)) {
            return judgement;
        }
        return doubt(history, judgement)
                .map(doubt -> inconclusive(doubt, " With the defaults: " + judgement.summary())
                        .counting(judgement.effects()))
                .orElse(judgement);
    }

    /** Ackcheck made it durable, so that it outlasts a restart says nothing. */
    static Optional<Judgement> mayNotBeDurable(History history) {
        return history.first(QueueGuessed.class).map(guessed -> inconclusive("the real one may not be durable", ""));
    }

    private static Judgement inconclusive(String doubt, String seen) {
        return Judgement.inconclusive(
                Cause.QUEUE_GUESSED,
                "The queue's settings are a guess, and " + doubt
                        + ". Give it its real ones in broker.topology, and remove consumes.guessed." + seen);
    }

    private static Optional<String> doubt(History history, Judgement judgement) {
        List<Symptom> symptoms =
                judgement.defects().stream().map(Defect::symptom).toList();
        if (symptoms.contains(Symptom.LOSS) && history.events(Rejected.class).anyMatch(it -> !it.requeue())) {
            return Optional.of("a dead-letter route would keep what the target rejected");
        }
        if ((symptoms.contains(Symptom.STALL) || symptoms.contains(Symptom.EXHAUSTION)) && isRetried(history)) {
            return Optional.of("a delivery limit would end the redeliveries");
        }
        return Optional.empty();
    }

    private static boolean isRetried(History history) {
        return history
                .events(Delivered.class)
                .collect(Collectors.groupingBy(Delivered::message, Collectors.counting()))
                .values()
                .stream()
                .anyMatch(deliveries -> deliveries > DELIVERIES_WITHOUT_RETRIES);
    }
}
