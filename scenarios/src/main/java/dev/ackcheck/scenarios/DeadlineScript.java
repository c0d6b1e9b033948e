package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Allowance;
import dev.ackcheck.oracles.history.Callee.CallerLeft;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** V309: give a message little time and a slow callee; hang up on it; or send it too late. */
record DeadlineScript(Profile profile) {
    private static final Duration LEAST = Duration.ofSeconds(1);
    private static final Duration LONG_AGO = Duration.ofMinutes(-1);
    private static final int BUDGETS = 3;

    List<Scenario> plays() {
        Callees callees = profile.callees();
        List<String> effects = new CallPlays(profile).effects();
        List<Scenario> plays = new ArrayList<>();
        if (callees.budget() != Callees.Budget.NONE) {
            plays.add(
                    callees.budgeted().isEmpty()
                            ? Scenario.notApplicable(
                                    Play.Kind.BUDGET.play(), "No effect declares a deadline, and none is gRPC.")
                            : new Scenario.Scripted(Play.Kind.BUDGET.play(), stage -> useUp(stage, effects)));
            effects.forEach(effect ->
                    plays.add(new Scenario.Scripted(Play.Kind.SLOW.at(effect), stage -> outlast(stage, effect))));
            plays.add(
                    callees.budget() == Callees.Budget.ABSOLUTE
                            ? new Scenario.Scripted(Play.Kind.EXPIRED.play(), this::expired)
                            : Scenario.notApplicable(
                                    Play.Kind.EXPIRED.play(),
                                    "The time that remains cannot say that a message expired on its way."));
        }
        if (callees.cancels()) {
            effects.forEach(effect ->
                    plays.add(new Scenario.Scripted(Play.Kind.CALLER_GONE.at(effect), stage -> leave(stage, effect))));
        }
        return plays.isEmpty()
                ? List.of(Scenario.notApplicable(Play.Kind.CONTROL.play(), "The target has no http effect."))
                : plays;
    }

    private Duration margin() {
        return Collections.max(List.of(LEAST, profile.limits().settle()));
    }

    /** The first call is slow. If no other follows it, it then fails, so that a retry has to work out what is left. */
    private void useUp(Stage stage, List<String> effects) {
        List<String> inOrder = profile.course().calls().keySet().stream()
                .filter(effects::contains)
                .toList();
        String first = inOrder.get(0);
        Reaction then =
                inOrder.size() > 1 || profile.callsBeforeLast(first) > 0 ? Reaction.SERVE : Reaction.UNAVAILABLE;
        String subject = enterWithBudget(stage, LEAST.multipliedBy(2), (message, budget) -> stage.calls()
                .script(
                        message,
                        first,
                        call -> call == 0
                                ? new Reaction.Delay(budget.multipliedBy(11).dividedBy(20), then)
                                : Reaction.SERVE));
        Allowance allowed = Allowance.of(stage.history(), subject).orElseThrow();
        stage.await(
                "the message's work",
                Window.fixed(Duration.ofMillis(allowed.budget()).plus(margin()), WaitEnd.DEADLINE),
                history -> new Work(history).done(subject));
    }

    /** As a real callee would, the stand-in fails a call whose own budget has run out. */
    private void outlast(Stage stage, String effect) {
        Hold slow = new Hold();
        String subject = enterWithBudget(stage, LEAST, (message, budget) -> stage.calls()
                .script(
                        message,
                        effect,
                        call -> new Reaction.Await(
                                slow,
                                () -> Allowance.of(stage.history(), message)
                                                .orElseThrow()
                                                .isLeftToCallee(effect)
                                        ? new Reaction.Fail(504)
                                        : Reaction.SERVE)));
        Allowance allowed = Allowance.of(stage.history(), subject).orElseThrow();
        awaitTime(stage, allowed.end());
        if (profile.layout().triggered() && !stage.history().has(TriggerAnswered.class, subject)) {
            stage.note(new CallerLeft(subject, allowed.margin()));
            stage.calls().hangUp();
        }
        releaseLate(stage, slow, subject);
    }

    private void leave(Stage stage, String effect) {
        CallPlays.begin(stage);
        stage.calls().measureNoise();
        Hold slow = new Hold();
        String subject = stage.message(Role.SUBJECT);
        stage.calls().script(subject, effect, call -> new Reaction.Await(slow, () -> Reaction.SERVE));
        stage.enter(subject);
        stage.require(history -> history.has(EffectHeld.class, subject), "The target did not make the call.");
        stage.calls().hangUp();
        stage.note(new CallerLeft(subject, margin().toMillis()));
        releaseLate(stage, slow, subject);
    }

    private void releaseLate(Stage stage, Hold slow, String subject) {
        Allowance allowed = Allowance.of(stage.history(), subject).orElseThrow();
        awaitTime(stage, allowed.end() + allowed.margin());
        boolean overran = !stage.history().has(EffectDiscarded.class, subject)
                && !allowed.isLeftToCallee(stage.history()
                        .events(EffectHeld.class, subject)
                        .findFirst()
                        .orElseThrow()
                        .effect());
        stage.note(new Released());
        slow.release();

        stage.await(
                "a further call",
                overran
                        ? Window.fixed(profile.limits().patience().quick(), WaitEnd.DEADLINE)
                        : new CallPlays(profile).retryWindow(),
                history -> history.since(Released.class).has(EffectArrived.class, subject));
    }

    private static void awaitTime(Stage stage, long millis) {
        stage.prolong("the slow call", Window.fixed(Duration.ofMillis(millis + 1 - stage.millis()), WaitEnd.DEADLINE));
    }

    /** A target may refuse to start on a short budget, so it is then offered a longer one. */
    private String enterWithBudget(Stage stage, Duration least, BiConsumer<String, Duration> script) {
        CallPlays.begin(stage);
        stage.calls().measureNoise();
        Duration budget = least.plus(profile.control().handling());
        for (int offer = 1; ; offer++) {
            String subject = stage.calls().budgeted(budget, margin());
            script.accept(subject, budget);
            stage.enter(subject);
            Predicate<History> slowed = history -> history.has(EffectHeld.class, subject);
            if (offer == BUDGETS) {
                stage.require(
                        slowed, "The target made no call for a message with " + budget.toSeconds() + " s to spend.");
            }
            if (stage.reaches("the first call", Window.fixed(budget, WaitEnd.DEADLINE), slowed)) {
                return subject;
            }
            budget = budget.multipliedBy(3);
        }
    }

    private void expired(Stage stage) {
        CallPlays.begin(stage);
        String subject = stage.calls().budgeted(LONG_AGO, margin());
        stage.enter(subject);
        stage.settleCalls(history -> history.has(EffectApplied.class, subject));
    }
}
