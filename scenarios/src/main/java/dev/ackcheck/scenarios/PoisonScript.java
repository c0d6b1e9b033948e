package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Attempts;
import dev.ackcheck.oracles.history.Event.Role;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** V293: put messages that cannot succeed among a hundred that can. */
record PoisonScript(Brief brief) {
    private static final int GOOD = 100;
    private static final int GOOD_BEFORE = 10;

    List<Play> plays() {
        boolean canFail = !brief.holdableEffects().isEmpty();
        Function<Stage, String> either = canFail ? PoisonScript::failing : Stage::malformedMessage;
        List<Play> plays = new ArrayList<>();
        plays.add(play(Plays.MALFORMED, stage -> List.of(stage.malformedMessage())));
        plays.add(
                canFail
                        ? play(Plays.FAILING_EFFECT, stage -> List.of(failing(stage)))
                        : Play.notApplicable(Plays.FAILING_EFFECT, "No effect can be made to fail."));
        if (brief.declaredPoisons() == 0) {
            plays.add(Play.notApplicable(Plays.DECLARED, "consumes.poison declares none."));
        }
        IntStream.range(0, brief.declaredPoisons())
                .forEach(index -> plays.add(
                        play(Plays.DECLARED + "-" + (index + 1), stage -> List.of(stage.declaredPoison(index)))));
        plays.add(play(Plays.TWO_AT_ONCE, stage -> List.of(either.apply(stage), either.apply(stage))));
        return plays;
    }

    private static String failing(Stage stage) {
        String poison = stage.message(Role.POISON);
        stage.failEffects(poison);
        return poison;
    }

    private Play play(String name, Function<Stage, List<String>> makePoison) {
        Duration least = brief.control().pace().multipliedBy(GOOD);
        if (least.compareTo(brief.trial()) > 0) {
            return new Play.Skipped(
                    name,
                    Verdict.BLOCKED,
                    GOOD + " messages take this target at least " + least.toSeconds()
                            + " s. Raise limits.trial above that.");
        }
        return new Play.Scripted(name, stage -> {
            stage.start();
            List<String> poisons = makePoison.apply(stage);
            List<String> batch = new ArrayList<>(FaultFree.goodMessages(stage, GOOD));
            batch.addAll(GOOD_BEFORE, poisons);
            stage.send(batch);
            stage.settle(history -> poisons.stream()
                    .map(poison -> Attempts.at(poison, history))
                    .anyMatch(tried -> tried.hotLoop() || tried.crashLoop()));
        });
    }
}
