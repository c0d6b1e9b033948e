package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The runs with no fault that the others are measured against. */
public final class FaultFree {
    private static final int CONTROL_BATCH = 3;
    private static final int OTHER_LANES = 3;

    private FaultFree() {}

    /**
     * One message, then a batch. The batch follows the first ack at once, so a target that acks on a timer shows its
     * whole interval.
     */
    public static void control(Stage stage, boolean oneAtATime) {
        PlayLimits limits = stage.limits();
        stage.start();
        String first = stage.message(Role.GOOD);
        stage.send(List.of(first));
        Predicate<History> through = history -> new Work(history).done(first) && history.has(Acked.class, first);
        if (stage.reaches("the first message", limits.drain(), through.or(history -> looksWrong(history, first)))
                && stage.reaches(
                        "the rest of its work", Window.fixed(limits.patience().quick(), WaitEnd.QUIET), through)) {
            if (oneAtATime) {
                // The quiet keeps a late second call from being taken for the next message's.
                stage.space(limits.patience().quick());
                finishOne(stage);
            } else {
                stage.send(goodMessages(stage, CONTROL_BATCH));
            }
            stage.settle(history -> history.has(Rejected.class));
        }
    }

    /** The signs of a target file that does not fit the target, which spare the user a long wait. */
    private static boolean looksWrong(History history, String message) {
        boolean logEffect = history.terms().effects().stream().anyMatch(Terms.EffectTerms::observedOnly);
        boolean unmatched = history.events(Called.class).anyMatch(call -> !call.stubbed())
                || history.has(EffectLackedId.class)
                || (logEffect && history.has(Logged.class, message));
        return history.has(Exited.class)
                || history.has(Rejected.class, message)
                || (unmatched && history.has(Acked.class, message) && !new Work(history).done(message));
    }

    /** Triggers, one after another. In a target that also consumes, only some of the effects need follow. */
    public static void producerControl(Stage stage, boolean allEffects) {
        PlayLimits limits = stage.limits();
        stage.start();
        for (int i = 0; i < CONTROL_BATCH; i++) {
            String message = stage.trigger(Role.GOOD);
            stage.await("the trigger's answer", limits.drain(), history -> history.has(TriggerAnswered.class, message));
            Predicate<History> through =
                    history -> allEffects ? new Work(history).done(message) : new Work(history).begun(message);
            if (!succeeded(stage.history(), message)
                    || !stage.reaches(
                            "the trigger's effects",
                            limits.drain(),
                            through.or(history -> history.has(EffectLackedId.class)))) {
                return;
            }
        }
        stage.awaitQuiet();
        stage.await("every effect", limits.drain(), FaultFree::allCaughtUp);
    }

    /** Whether each effect that one message has had has come for all, which behind a relay takes a while. */
    private static boolean allCaughtUp(History history) {
        Work work = new Work(history);
        List<String> messages = history.goodMessages();
        return history.terms().effects().stream()
                .allMatch(effect -> messages.stream()
                                .map(message -> work.applied(message, effect.name()) > 0)
                                .distinct()
                                .count()
                        == 1);
    }

    static boolean succeeded(History history, String message) {
        return history.events(TriggerAnswered.class, message).anyMatch(answer -> answer.reply() == Reply.SUCCESS);
    }

    static void finishOne(Stage stage) {
        String message = stage.message(Role.GOOD);
        stage.send(List.of(message));
        requireFinished(stage, message, "An ordinary message was not finished.");
    }

    static void requireFinished(Stage stage, String message, String missed) {
        stage.require(history -> new Work(history).done(message) && history.has(Acked.class, message), missed);
    }

    /** One message, by whichever way the trial has, until its effects have applied. */
    static void passOne(Stage stage) {
        String message = stage.message(Role.GOOD);
        stage.enter(message);
        stage.require(history -> through(history, message), "An ordinary message did not go through.");
    }

    static boolean through(History history, String message) {
        return new Work(history).done(message)
                && (history.has(Triggered.class, message)
                        ? succeeded(history, message)
                        : history.has(Acked.class, message));
    }

    /** Rows are inserted one after another, and come to the target by Debezium. */
    public static void changes(Stage stage) {
        PlayLimits limits = stage.limits();
        stage.start();
        for (int i = 0; i < CONTROL_BATCH; i++) {
            String message = stage.trigger(Role.GOOD);
            Predicate<History> through = history -> new Work(history).done(message);
            if (!stage.reaches(
                            "the change's effects", limits.drain(), through.or(history -> looksWrong(history, message)))
                    || !through.test(stage.history())) {
                return;
            }
        }
        stage.settle();
    }

    /** Else the subject is the first message of each process, and a key made from a counter would look stable. */
    static void warmUp(Stage stage, Profile profile) {
        String earlier = stage.message(Role.GOOD);
        stage.send(List.of(earlier));
        stage.require(
                history ->
                        new Work(history).done(earlier) && (profile.acksOnTimer() || history.has(Acked.class, earlier)),
                "An ordinary message was not finished.");
    }

    /** The incident's message alone. It may never be acked, and that is for the judge to say. */
    public static void recording(Stage stage) {
        stage.start();
        String incident = stage.message(Role.SUBJECT);
        stage.send(List.of(incident));
        Predicate<History> troubled = history -> history.has(Exited.class) || history.has(Rejected.class, incident);
        if (stage.reaches(
                "an ack", stage.limits().drain(), troubled.or(history -> history.has(Acked.class, incident)))) {
            stage.settle(troubled);
        }
    }

    /** Shows that a stall was the fault's doing. */
    public static void twin(Stage stage, int messages, boolean triggered) {
        stage.start();
        if (triggered) {
            goodMessages(stage, messages).forEach(stage::enter);
        } else {
            stage.send(goodMessages(stage, messages));
        }
        stage.settle();
    }

    static List<String> goodMessages(Stage stage, int count) {
        return Stream.generate(() -> stage.message(Role.GOOD)).limit(count).toList();
    }

    /** Sends a batch to the first lane, and with it an ordinary message to each of a few others, as one poll may mix them. */
    static void sendAcrossLanes(Stage stage, Profile profile, List<String> batch) {
        List<String> others = goodMessages(
                stage, profile.neighbours(Math.max(0, Math.min(stage.instances().lanes() - 1, OTHER_LANES))));
        stage.send(
                Stream.concat(others.stream(), batch.stream()).toList(),
                place -> place < others.size() ? place + 1 : 0);
    }
}
