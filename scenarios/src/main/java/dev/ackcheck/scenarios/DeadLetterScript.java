package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Attempts;
import dev.ackcheck.oracles.history.Cue.Healed;
import dev.ackcheck.oracles.history.Cue.LetterRead;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** dead-letter: fail a call until its messages are dead letters, read them, heal the call, and send them back. */
record DeadLetterScript(Profile profile) {
    private static final int POISONS = 3;
    private static final Duration REDRIVE_INTERVAL = Duration.ofMillis(100);

    List<Scenario> plays() {
        if (profile.oneAtATime()) {
            return List.of(profile.needsSeveral(Play.Kind.REDRIVE.play()));
        }
        if (!profile.layout().setup().has(DeadLettersGo.class)) {
            return List.of(Scenario.blocked(
                    Play.Kind.REDRIVE.play(), "No dead-letter route was seen. Name it in consumes.dead-letter."));
        }
        if (profile.calls().isEmpty()) {
            return List.of(Scenario.blocked(
                    Play.Kind.REDRIVE.play(), "No effect can be made to fail. Declare an http or sql effect."));
        }
        return profile.calls().stream()
                .<Scenario>map(call -> new Scenario.Scripted(Play.Kind.FAIL.at(call), stage -> fail(stage, call)))
                .toList();
    }

    private void fail(Stage stage, String effect) {
        stage.start();
        List<String> poisons =
                Stream.generate(() -> stage.message(Role.POISON)).limit(POISONS).toList();
        List<Hold> failures = poisons.stream()
                .map(poison -> stage.effects().fail(poison, effect))
                .toList();
        stage.send(poisons);
        stage.settle(history -> {
            stage.letters().read();
            return dead(history).containsAll(poisons)
                    || poisons.stream()
                            .anyMatch(poison -> Attempts.at(poison, history).endless());
        });
        // A second letter for the same message, and the ack of the first, may still be on their way.
        stage.awaitQuiet();
        stage.letters().read();
        List<String> dead =
                poisons.stream().filter(dead(stage.history())::contains).toList();
        if (dead.isEmpty()) {
            return;
        }
        stage.note(new Healed());
        failures.forEach(Hold::release);
        stage.letters().redrive(dead.get(0));
        stage.await(
                "the redriven message's work",
                Window.fixed(profile.limits().patience().quick(), WaitEnd.QUIET),
                history -> new Work(history).done(dead.get(0)));
        for (String message : dead.subList(1, dead.size())) {
            stage.letters().redrive(message);
            stage.space(REDRIVE_INTERVAL);
        }
        stage.settle();
    }

    private static List<String> dead(History history) {
        return history.events(LetterRead.class).map(LetterRead::message).toList();
    }
}
