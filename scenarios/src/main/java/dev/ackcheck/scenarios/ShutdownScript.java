package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Schedule;
import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** shutdown: SIGTERM on either side of an effect, SIGKILL after the grace period, and a restart. */
record ShutdownScript(Profile profile) {
    private static final int LEADERS = 2;

    List<Scenario> plays() {
        List<Scenario> plays = new ArrayList<>();
        profile.effects().stream()
                .filter(effect -> !effect.observedOnly())
                .forEach(effect ->
                        plays.add(play(Play.Kind.HOLD.at(effect.name()), stage -> duringEffect(stage, effect))));
        plays.add(
                profile.calls().isEmpty()
                        ? Scenario.blocked(
                                Play.Kind.AFTER_EFFECTS.play(),
                                "Only a call can be stopped between applying and being answered. Declare an http or sql effect.")
                        : play(Play.Kind.AFTER_EFFECTS.play(), this::afterEffects));
        plays.add(new ScheduleScript(
                        profile,
                        new Schedule(List.of(Fault.at(Fault.Kind.TERMINATE, Fault.Step.DELIVERY)), 0, 0, Symptom.LOSS))
                .play(Play.Kind.BEFORE.at("delivery")));
        new FailureInTheMidst(profile)
                .of(Fault.Kind.TERMINATE, Play.Kind.FAIL.at("in-shutdown"))
                .ifPresent(plays::add);
        if (profile.oneAtATime()) {
            plays.add(profile.needsSeveral(Play.Kind.IN_A_BATCH.play()));
        }
        return plays;
    }

    private Scenario play(Play play, Consumer<Stage> script) {
        return profile.ifItFits(
                new Scenario.Scripted(play, script), profile.limits().grace(), ", or lower limits.grace");
    }

    private void duringEffect(Stage stage, Terms.EffectTerms effect) {
        stage.start();
        String subject = stage.message(Role.SUBJECT);
        Hold call = stage.effects().hold(subject, effect.name(), profile.callsBeforeLast(effect.name()));
        sendAmongOthers(stage, subject, profile.neighbours(LEADERS));
        stage.require(history -> history.has(EffectHeld.class, subject), "The call to hold never came.");
        stage.terminate();
        stage.await("an exit", Window.fixed(profile.limits().grace(), WaitEnd.GRACE), ShutdownScript::exited);
        stage.kill();
        call.release();
        restart(stage);
    }

    private void afterEffects(Stage stage) {
        stage.start();
        // An idle poll can delay a stop until an ack timer has fired, which would hide acks that a busy target drops.
        terminateInFlow(stage, profile.followers(profile.limits().grace().dividedBy(4)), 0);
        History history = stage.history();
        // An end on a timer may fall between two calls by luck, so the next instance has an answer held at that time.
        if (history.events(AnswerHeld.class).allMatch(held -> history.has(Acked.class, held.message()))) {
            long lived = lastMillisOf(history, Exited.class) - lastMillisOf(history, Terminated.class);
            stage.start();
            terminateInFlow(stage, 0, history.has(Killed.class) ? 0 : lived + moment().toMillis() / 2);
        }
        restart(stage);
    }

    /**
     * With the answer kept back, the signal cannot lose a race against the ack.
     *
     * @param due how many milliseconds after the signal an exit is expected. The grace period begins only then, so that a target
     *     which waits for the answer loses none of it.
     */
    private void terminateInFlow(Stage stage, int followers, long due) {
        String subject = stage.message(Role.SUBJECT);
        Hold answer = stage.effects().holdLastAnswer(subject);
        sendAmongOthers(stage, subject, followers);
        stage.require(history -> history.has(AnswerHeld.class, subject), "The last call never came.");
        stage.terminate();
        long exitBy = stage.millis() + due;
        linger(stage, stage.millis() + moment().toMillis(), exitBy);
        Hold last = keepBusy(stage, answer, exitBy);
        stage.kill();
        last.release();
    }

    /** A target that goes on consuming has a message in hand whenever it exits, however late. Returns the hold on that one's answer. */
    private Hold keepBusy(Stage stage, Hold first, long exitBy) {
        long end = exitBy + profile.limits().grace().toMillis();
        Hold inHand = first;
        while (!exited(stage.history()) && stage.millis() < end && !profile.oneAtATime()) {
            String next = stage.message(Role.GOOD);
            Hold answer = stage.effects().holdLastAnswer(next);
            stage.send(List.of(next));
            inHand.release();
            inHand = answer;
            // A call that comes just after the grace period shows work that the kill could as well have met.
            stage.await(
                    "an exit, or more work",
                    until(stage, end + nextCall()),
                    history -> exited(history) || history.has(AnswerHeld.class, next));
            linger(stage, Math.min(end, stage.millis() + moment().toMillis() / 4), exitBy);
        }
        if (profile.oneAtATime()) {
            first.release();
            stage.await("an exit", until(stage, end), ShutdownScript::exited);
        }
        return inHand;
    }

    /** Keeps the answer back until this time; or until the expected exit, if no further call could be held by then. */
    private void linger(Stage stage, long end, long exitBy) {
        boolean lastChance = exitBy - end <= nextCall() + moment().toMillis();
        stage.await("an exit", until(stage, lastChance ? Math.max(end, exitBy) : end), ShutdownScript::exited);
    }

    /** The longest from one message's answer to the next one's last call. */
    private long nextCall() {
        return profile.control().handling().plus(profile.control().pace()).toMillis();
    }

    private Duration moment() {
        return moment(profile.limits());
    }

    static Duration moment(PlayLimits limits) {
        return Collections.min(List.of(limits.settle(), limits.grace().dividedBy(10)));
    }

    private static long lastMillisOf(History history, Class<? extends Event> type) {
        return history.entries(type).mapToLong(Entry::millis).max().orElse(0);
    }

    private static Window until(Stage stage, long end) {
        return Window.fixed(Duration.ofMillis(end - stage.millis()), WaitEnd.GRACE);
    }

    /** A target may subscribe before it has set its signal handlers; one that has done some work has started. */
    private void sendAmongOthers(Stage stage, String subject, int followers) {
        FaultFree.finishOne(stage);
        List<String> batch = new ArrayList<>(FaultFree.goodMessages(stage, profile.neighbours(LEADERS) + followers));
        batch.add(profile.neighbours(LEADERS), subject);
        FaultFree.sendAcrossLanes(stage, profile, batch);
    }

    static boolean exited(History history) {
        return history.events(Terminated.class).map(Terminated::instance).allMatch(history.dead()::contains);
    }

    private static void restart(Stage stage) {
        stage.start();
        stage.settle();
    }
}
