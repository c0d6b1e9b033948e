package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Schedule;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Two faults at once: a call fails while something else goes wrong. Only a loss counts, since a retry may repeat its batch. */
record FailureInTheMidst(Profile profile) {
    private static final int NEIGHBOURS = 2;
    private static final Duration RETRY = Duration.ofSeconds(6);

    /** Nothing, if the target has no call that can fail so. */
    Optional<Scenario> of(Fault.Kind other, Play play) {
        int neighbours = profile.neighbours(NEIGHBOURS);
        return profile.course().calls().keySet().stream()
                .filter(profile.calls()::contains)
                .map(effect -> new ScheduleScript(
                                profile,
                                new Schedule(
                                        List.of(new Fault(other, Fault.Step.EFFECT, effect, 1).failing()),
                                        neighbours,
                                        neighbours,
                                        Symptom.LOSS))
                        .play(play, stage -> survivesAlone(stage, effect, neighbours)))
                .filter(Scenario.Scripted.class::isInstance)
                .findFirst();
    }

    /** Else the failure alone would be to blame, and that is for the oracles on failures to say. */
    private boolean survivesAlone(Stage stage, String effect, int neighbours) {
        List<String> batch = FaultFree.goodMessages(stage, 2 * neighbours + 1);
        String failing = batch.get(neighbours);
        stage.effects().failOnce(List.of(failing), effect);
        stage.send(batch);
        Predicate<History> done = history -> batch.stream().allMatch(new Work(history)::done);
        boolean survives = stage.reaches("a retry", Window.fixed(RETRY, WaitEnd.QUIET), done)
                && !stage.history().has(Exited.class);
        if (!survives) {
            stage.note(new Withdrawn("With no other fault, the target did not try a failed call again within "
                    + RETRY.toSeconds() + " s, in the same process. V293 judges that."));
        }
        return survives;
    }
}
