package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event.Planned;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Struck;
import dev.ackcheck.oracles.history.Event.Unreached;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Mishap;
import dev.ackcheck.oracles.schedule.Schedule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Plays a schedule. Each fault is armed before the one before it lets the message move on, so none can miss its step. */
public record ScheduleScript(Profile profile, Schedule schedule) {
    public Scenario play(Play play) {
        return play(play, stage -> true);
    }

    /** The faults follow only if this has gone well on the running target. */
    Scenario play(Play play, Predicate<Stage> prelude) {
        return schedule.faults().stream()
                .flatMap(fault -> obstacle(fault).stream())
                .findFirst()
                .map(reason -> Scenario.notApplicable(play, reason))
                .orElseGet(() -> new Scenario.Scripted(play, stage -> run(stage, prelude)));
    }

    private Optional<String> obstacle(Fault fault) {
        if (fault.kind() == Fault.Kind.SECOND_COPY && !profile.secondPublishIsDuplicate()) {
            return Optional.of(DuplicateReplayScript.BROKER_IDENTITY);
        }
        if (profile.handler() && (fault.kind() == Fault.Kind.CUT_CONNECTION || fault.step() == Fault.Step.DELIVERY)) {
            return Optional.of(Profile.loopDecides("what follows a broken connection to the broker"));
        }
        if (FaultInjector.holdsAck(fault) && profile.control().autoAck()) {
            return Optional.of("With auto-ack there is no ack to lose.");
        }
        boolean usesLoop = fault.refuses() || fault.kind() == Fault.Kind.TERMINATE;
        if (profile.handler() && usesLoop) {
            return Optional.of(Profile.loopDecides("what follows a refused commit or a signal"));
        }
        if (fault.refuses()
                && !(profile.layout().has(Layout.Trait.REFUSALS)
                        && profile.layout().has(Layout.Trait.GROUP_MEMBER))) {
            return Optional.of("Only the commit of a member of a Kafka group can be refused.");
        }
        if (fault.fails() && !fault.refuses() && profile.layout().rows().contains(fault.effect())) {
            return Optional.of("A commit that has been held cannot then fail.");
        }
        List<String> fit = FaultInjector.holdsAnswer(fault) || fault.mishaps().contains(Mishap.FAILURE)
                ? profile.calls()
                : profile.holdableEffects();
        return fault.step() != Fault.Step.EFFECT || fit.contains(fault.effect())
                ? Optional.empty()
                : Optional.of("The target has no effect \"" + fault.effect() + "\" that this fault can strike.");
    }

    private void run(Stage stage, Predicate<Stage> prelude) {
        boolean rival = !profile.control().exclusive()
                && stage.copiesCanRace()
                && schedule.faults().stream()
                        .anyMatch(fault -> fault.kind() == Fault.Kind.SECOND_COPY && fault.step() == Fault.Step.EFFECT);
        Runnable start = () -> IntStream.range(0, rival ? 2 : 1).forEach(instance -> stage.start());
        start.run();
        FaultFree.warmUp(stage, profile);
        if (!prelude.test(stage)) {
            return;
        }
        String subject = stage.message(Role.SUBJECT);
        stage.note(new Planned(subject, schedule));
        FaultInjector injector =
                new FaultInjector(profile, stage, subject, start, rival, schedule.only() != Symptom.DUPLICATE);
        List<String> batch = new ArrayList<>(FaultFree.goodMessages(stage, schedule.before() + schedule.after()));
        batch.add(schedule.before(), subject);

        Runnable moveOn = () -> stage.send(batch);
        for (Fault fault : schedule.faults()) {
            FaultInjector.Strike strike = injector.arm(fault);
            moveOn.run();
            if (!awaitStep(stage, strike, subject)) {
                moveOn = strike.hold()::release;
                break;
            }
            strike.hit().run();
            stage.note(new Struck(fault));
            moveOn = strike.moveOn();
        }
        moveOn.run();
        stage.settle();
    }

    private boolean awaitStep(Stage stage, FaultInjector.Strike strike, String subject) {
        if (!stage.history().has(Struck.class)) {
            stage.require(strike.reached(), "The step of the first fault never came.");
            return true;
        }
        Window wait = profile.limits().drain().plus(profile.shortLease());
        boolean over = stage.reaches(
                "the next fault's step, or the message's end",
                wait,
                strike.reached().or(history -> FaultInjector.leftTheBroker(history, subject)));
        if (over && stage.reaches("the next fault's step", profile.limits().patience(), strike.reached())) {
            return true;
        }
        if (over) {
            stage.note(new Unreached(strike.fault()));
        }
        return false;
    }
}
