package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Attempts;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Terms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** V293: put messages that cannot succeed among a hundred that can. */
record PoisonScript(Profile profile) {
    private static final int GOOD = 100;
    private static final int GOOD_BEFORE = 10;

    List<Scenario> plays() {
        List<String> failable = profile.calls();
        Function<Stage, String> either = failable.isEmpty()
                ? stage -> stage.odd().malformed(OddMessages.Damage.CUT)
                : stage -> failing(stage, failable.get(0));
        List<Scenario> plays = new ArrayList<>();
        plays.add(play(Play.Kind.MALFORMED.play(), stage -> List.of(stage.odd().malformed(OddMessages.Damage.CUT))));
        if (profile.layout().has(Layout.Trait.SCHEMA)) {
            plays.add(play(
                    Play.Kind.MALFORMED.at("unframed"),
                    stage -> List.of(stage.odd().malformed(OddMessages.Damage.UNFRAMED))));
            plays.add(play(
                    Play.Kind.MALFORMED.at("unknown-schema"),
                    stage -> List.of(stage.odd().malformed(OddMessages.Damage.UNKNOWN_SCHEMA))));
        }
        profile.effects().stream()
                .map(Terms.EffectTerms::name)
                .forEach(effect -> plays.add(
                        failable.contains(effect)
                                ? play(Play.Kind.FAIL.at(effect), stage -> List.of(failing(stage, effect)))
                                : Scenario.notApplicable(
                                        Play.Kind.FAIL.at(effect),
                                        "\"" + effect + "\" can be watched, but not made to fail.")));
        if (profile.declaredPoisons() == 0) {
            plays.add(Scenario.notApplicable(Play.Kind.DECLARED.play(), "consumes.poison declares none."));
        }
        IntStream.range(0, profile.declaredPoisons())
                .forEach(index -> plays.add(play(
                        Play.Kind.DECLARED.at(Integer.toString(index + 1)),
                        stage -> List.of(stage.odd().declaredPoison(index)))));
        plays.add(play(Play.Kind.TWO_AT_ONCE.play(), stage -> List.of(either.apply(stage), either.apply(stage))));
        return plays;
    }

    private static String failing(Stage stage, String effect) {
        String poison = stage.message(Role.POISON);
        stage.effects().fail(poison, effect);
        return poison;
    }

    private Scenario play(Play play, Function<Stage, List<String>> makePoison) {
        if (profile.oneAtATime()) {
            return profile.needsSeveral(play);
        }
        Duration least = profile.control().pace().multipliedBy(GOOD);
        if (least.compareTo(profile.limits().trial().patient()) > 0) {
            return Scenario.blocked(
                    play,
                    GOOD + " messages take this target at least " + least.toSeconds()
                            + " s. Raise limits.trial above that.");
        }
        return new Scenario.Scripted(play, stage -> {
            stage.start();
            List<String> poisons = makePoison.apply(stage);
            List<String> batch = new ArrayList<>(FaultFree.goodMessages(stage, GOOD));
            batch.addAll(GOOD_BEFORE, poisons);
            stage.send(batch);
            stage.settle(history ->
                    poisons.stream().map(poison -> Attempts.at(poison, history)).anyMatch(Attempts::endless));
        });
    }
}
