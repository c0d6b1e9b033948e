package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.schedule.Course;
import java.time.Duration;
import java.util.Collection;
import java.util.List;

/**
 * What a script may know of a target before it plays.
 *
 * @param calls the effects that are calls to a service or commits, which can be slowed or failed with no harm to the broker's connection
 * @param secondPublishIsDuplicate false where only a redelivery counts as the same message
 */
public record Profile(
        Baseline control,
        List<Terms.EffectTerms> effects,
        List<String> calls,
        PlayLimits limits,
        boolean secondPublishIsDuplicate,
        int declaredPoisons,
        boolean declaresSlowMessage,
        Course course,
        Layout layout,
        Callees callees) {
    private static final int MOST_FOLLOWERS = 100;
    private static final int LEAST_FOLLOWERS = 2;

    public List<String> holdableEffects() {
        return effects.stream()
                .filter(effect -> !effect.observedOnly())
                .map(Terms.EffectTerms::name)
                .toList();
    }

    /** The same target, with only these of its effects to judge. */
    public Profile only(Collection<String> names) {
        return new Profile(
                control,
                effects.stream().filter(effect -> names.contains(effect.name())).toList(),
                calls.stream().filter(names::contains).toList(),
                limits,
                secondPublishIsDuplicate,
                declaredPoisons,
                declaresSlowMessage,
                course,
                layout,
                callees);
    }

    /** How many calls to let through so as to hold the one that completes the effect. */
    int callsBeforeLast(String effect) {
        return Math.max(0, course.calls().getOrDefault(effect, 1) - 1);
    }

    boolean acksOnTimer() {
        return control.ackLatency().compareTo(control.handling().plus(limits.settle())) > 0;
    }

    /** What only the loop decides is then not played. */
    public boolean handler() {
        return layout.has(Layout.Trait.HANDLER);
    }

    public static String loopDecides(String what) {
        return "With java.handler it is Ackcheck's loop that decides " + what + ". To judge your own, use java.main.";
    }

    public boolean oneAtATime() {
        return !layout.anonymous().isEmpty();
    }

    /** As many messages as were asked for beside a subject; or none, where they must go one at a time. */
    int neighbours(int wanted) {
        return oneAtATime() ? 0 : wanted;
    }

    /** Stands for what cannot be played one message at a time. */
    Scenario needsSeveral(Play play) {
        return Scenario.blocked(
                play,
                "This needs several messages in flight, and " + layout.anonymous()
                        + " carries no ${id}. Pick an effect that does.");
    }

    /** The same window, ended before the broker would take a held message back. */
    Window withinLease(Window window) {
        Lease lease = control.lease();
        return lease == null
                ? window
                : window.atMost(lease.length().multipliedBy(9).dividedBy(10), WaitEnd.LEASE);
    }

    /** The lease, if it is short enough to wait out beside all else in a trial. */
    Duration shortLease() {
        return control.lease() == null
                ? Duration.ZERO
                : control.lease().ifShorterThan(limits.trial().patient().dividedBy(2));
    }

    /** How many messages to send after a subject: enough to fill a client's batches, and no more than fit the budget. */
    int followers(Duration budget) {
        long affordable = budget.toMillis() / Math.max(1, control.pace().toMillis());
        return neighbours((int) Math.max(LEAST_FOLLOWERS, Math.min(MOST_FOLLOWERS, affordable)));
    }

    /** The play, or BLOCKED if its waits alone would leave too little of the trial for the target to start and drain. */
    Scenario ifItFits(Scenario.Scripted play, Duration waiting, String nextStep) {
        Duration needed = waiting.plusSeconds(20);
        return needed.compareTo(limits.trial().patient()) <= 0
                ? play
                : Scenario.blocked(
                        play.play(),
                        "This play needs about " + needed.toSeconds() + " s. Raise limits.trial above that" + nextStep
                                + ".");
    }
}
