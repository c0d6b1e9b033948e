package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Setup.Bounded;
import dev.ackcheck.oracles.history.Setup.Measure;
import dev.ackcheck.runtime.spi.HoldPoint;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** durability: restart the broker, in good order, with an accepted message in it. */
record DurabilityScript(Profile profile) {
    private static final Duration LONGEST_RESTART = Duration.ofMinutes(2);

    List<Scenario> plays() {
        Play published = profile.layout().triggered() ? Play.Kind.TRIGGERED.play() : Play.Kind.PUBLISHED.play();
        Optional<Bounded> expiring = profile.layout()
                .setup()
                .all(Bounded.class)
                .filter(bound -> bound.measure() == Measure.MILLIS && bound.amount() < LONGEST_RESTART.toMillis())
                .findFirst();
        if (expiring.isPresent()
                && !(profile.handler() && profile.layout().events().isEmpty())) {
            return List.of(Scenario.blocked(
                    profile.layout().triggered() ? published : Play.Kind.WAITING.play(),
                    "A message could expire during the restart. Raise "
                            + expiring.get().setting() + " to 2 minutes for this run."));
        }
        List<Scenario> plays = new ArrayList<>();
        if (!profile.layout().triggered()) {
            plays.add(
                    profile.handler()
                            ? Scenario.notApplicable(
                                    Play.Kind.WAITING.play(),
                                    Profile.loopDecides("how the queue and the position are kept"))
                            : new Scenario.Scripted(Play.Kind.WAITING.play(), this::waiting));
        }
        if (!profile.layout().events().isEmpty()) {
            plays.add(new Scenario.Scripted(published, this::published));
        }
        return plays;
    }

    private void waiting(Stage stage) {
        stage.start();
        FaultFree.finishOne(stage);
        if (Away.goes(stage)) {
            stage.send(List.of(stage.message(Role.SUBJECT)));
            restart(stage);
            // The message may outlast a consumer's position, and then never come.
            if (stage.sourceExists()) {
                stage.start();
                stage.settle();
            }
        }
    }

    private void published(Stage stage) {
        stage.start();
        FaultFree.passOne(stage);
        stage.effects().leaveUnread();
        String subject = stage.message(Role.SUBJECT);
        if (profile.layout().triggered()) {
            // The target may consume what it publishes.
            stage.hold(HoldPoint.DELIVERY, subject);
        }
        stage.enter(subject);
        stage.require(
                history -> history.has(Published.class, subject)
                        && profile.layout().events().stream().allMatch(event -> left(history, subject, event)),
                "The target did not publish.");
        stage.await(
                "an ack or an answer",
                profile.limits().patience(),
                history -> history.has(Acked.class, subject) || history.has(TriggerAnswered.class, subject));
        stage.awaitQuiet();
        Set<String> reread = stage.history()
                .events(Delivered.class, subject)
                .map(Delivered::destination)
                .collect(Collectors.toSet());
        if (stage.history().events(DeliveryWithheld.class, subject).anyMatch(DeliveryWithheld::autoAck)
                || stage.history()
                        .events(Published.class, subject)
                        .map(Published::destination)
                        .anyMatch(reread::contains)
                || reread.size() > 1) {
            stage.note(new Withdrawn("The target consumes what it publishes at once, so nothing waits."));
            return;
        }
        stage.kill();
        restart(stage);
    }

    private static boolean left(History history, String subject, String event) {
        return history.events(EffectArrived.class, subject)
                .anyMatch(publish -> publish.effect().equals(event));
    }

    private static void restart(Stage stage) {
        stage.interruptBroker(Outage.STOPPED);
        stage.recoverBroker();
    }
}
