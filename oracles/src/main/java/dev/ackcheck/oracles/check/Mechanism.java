package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Cue.Filled;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Setup.PublishesUnconfirmed;
import dev.ackcheck.oracles.history.Setups;
import dev.ackcheck.oracles.history.Storage.PlaceholderStored;
import java.util.Optional;

/** How a defect came about. It chooses the advice, and never a verdict. */
public enum Mechanism {
    /** A guard against repeats was taken before the work, so the redelivery was skipped. */
    MARKED_BEFORE_EFFECT,
    /** The crash came between an effect and whatever would have recorded it. */
    RECORDED_AFTER_EFFECT,
    /** Two copies were at the effect at once. */
    CONCURRENT_COPIES,
    /** Only a late delivery repeated the effect, as with a key that expires or is made from the time. */
    KEY_EXPIRED,
    /** The broker forgot the message as it sent it. */
    AUTO_ACK,
    /** The message stayed with a dead consumer, and nobody asked for it. */
    STRANDED,
    /** The message was acked, and lives on in a store from which nothing takes it. */
    NEVER_SWEPT,
    /** The call failed, and the message was acked all the same. */
    ACKED_ON_FAILURE,
    /** After a refused commit, the target read on from where it was. */
    SKIPPED_AFTER_REFUSAL,
    /** Nobody acked or rejected the message, and the broker's own clean-up removed it. */
    DISCARDED,
    /** The instance finished the message and then acked later ones, but never this one. */
    LEFT_UNACKED,
    /** The target does not ask the broker to confirm a publish. */
    NO_CONFIRMS,
    /** What held on the first connection did not on the second. */
    SECOND_CONNECTION,
    /** The target takes in messages that are not yet due. */
    NOT_DUE,
    /** Debezium's stand-in for a large value was taken for the value. */
    PLACEHOLDER_STORED,
    /** The limit that dropped messages is one for each subject. */
    SUBJECT_LIMIT,
    /** That limit is an age. */
    AGE_LIMIT;

    /** The mechanism of the first defect, for the messages that the evidence follows. Empty unless it is clear. */
    public static Optional<Mechanism> of(History history, Judgement judgement) {
        if (judgement.defects().isEmpty()) {
            return Optional.empty();
        }
        return ofPlay(history).or(() -> judgement.evidence().stream()
                .map(Entry::event)
                .filter(Event.AboutMessage.class::isInstance)
                .map(event -> ((Event.AboutMessage) event).message())
                .distinct()
                .flatMap(message -> of(history, judgement.defects().get(0), message).stream())
                .findFirst());
    }

    private static Optional<Mechanism> ofPlay(History history) {
        Play play = history.play();
        if (play.is(Play.Kind.BACKLOG, Play.Kind.PAUSED) && history.has(ConnectionsCut.class)) {
            return Optional.of(SECOND_CONNECTION);
        } else if (play.notDue()) {
            return Optional.of(NOT_DUE);
        } else if (history.has(PlaceholderStored.class)) {
            return Optional.of(PLACEHOLDER_STORED);
        } else if (history.terms().oracle() == Oracle.V297 && Setups.in(history).has(PublishesUnconfirmed.class)) {
            return Optional.of(NO_CONFIRMS);
        } else if (play.is(Play.Kind.AGE)) {
            return Optional.of(AGE_LIMIT);
        }
        return history.first(Filled.class)
                .filter(filled -> filled.setting().contains("per_subject"))
                .map(filled -> SUBJECT_LIMIT);
    }

    private static Optional<Mechanism> of(History history, Defect defect, String message) {
        String effect = defect.effect();
        if (effect == null) {
            return Optional.of(STRANDED)
                    .filter(it -> defect.symptom() == Symptom.STALL
                            && history.has(Killed.class)
                            && !history.since(Killed.class).has(Delivered.class, message));
        }
        EffectTrail trail = new EffectTrail(history, message, effect);
        return switch (defect.symptom()) {
            case LOSS -> trail.whyLost();
            case DUPLICATE -> trail.whyRepeated();
            default -> Optional.empty();
        };
    }
}
