package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Cue.Blocked;
import dev.ackcheck.oracles.history.Cue.Filled;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.Setup.Bounded;
import dev.ackcheck.oracles.history.Setup.Measure;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** V298: with nothing consuming, send more than the source keeps, or wait for longer. */
record OverflowScript(Profile profile, Bounded bound) {
    private static final int STEPS = 20;
    // Past the slack of an approximate trim.
    private static final int SPARE = 200;
    // More than any broker stores beside a body.
    private static final int MOST_OVERHEAD = 1000;
    private static final Duration SWEEP = Duration.ofSeconds(2);

    static List<Scenario> plays(Profile profile) {

        Map<String, Scenario> plays = new TreeMap<>();
        profile.layout()
                .setup()
                .all(Bounded.class)
                .sorted(Comparator.comparingLong(Bounded::amount))
                .forEach(bound -> {
                    Play play = named(
                            profile,
                            bound.output() != null
                                    ? Play.Kind.OUTPUT
                                    : switch (bound.measure()) {
                                        case MESSAGES -> Play.Kind.LENGTH;
                                        case BYTES -> Play.Kind.SIZE;
                                        case MILLIS -> Play.Kind.AGE;
                                    });

                    plays.putIfAbsent(play.name(), new OverflowScript(profile, bound).play(play));
                });
        return plays.isEmpty()
                ? List.of(Scenario.notApplicable(
                        named(profile, Play.Kind.LENGTH),
                        "No limit of length, size or age was seen on what it consumes or publishes to."))
                : List.copyOf(plays.values());
    }

    private static Play named(Profile profile, Play.Kind limit) {
        return profile.layout().triggered() ? Play.Kind.TRIGGERED.at(limit.word()) : limit.play();
    }

    private Scenario play(Play play) {
        if (bound.output() != null) {
            return Scenario.blocked(
                    play,
                    bound.output() + " has " + bound.setting()
                            + ", and only one queue is filled. Judge it with a target file that consumes it, or that has it as its only output.");
        }
        if (profile.oneAtATime()) {
            return profile.needsSeveral(play);
        }
        if (bound.measure() == Measure.MESSAGES
                && bound.amount() + SPARE > profile.limits().backlog()) {
            return Scenario.blocked(play, outOfReach());
        }
        return profile.ifItFits(
                new Scenario.Scripted(play, this::fill), age(), ", or lower " + bound.setting() + " for this run");
    }

    private String outOfReach() {
        return "limits.backlog messages do not reach " + bound.setting()
                + ". Lower that for this run, or raise limits.backlog.";
    }

    private Duration age() {
        return Duration.ofMillis(bound.measure() == Measure.MILLIS ? bound.amount() : 0);
    }

    private void fill(Stage stage) {
        int most = profile.limits().backlog();
        int size = Math.max(1, stage.bulk().bodyBytes());
        if (bound.measure() == Measure.BYTES && bound.amount() / (size + MOST_OVERHEAD) > most) {
            stage.note(new Blocked(outOfReach()));
            return;
        }
        stage.start();
        FaultFree.passOne(stage);
        if (profile.layout().triggered() && stage.history().has(Subscribed.class)) {
            if (!stage.reaches(
                    "a delivery of what the trigger sent",
                    profile.limits().patience(),
                    history -> history.has(Delivered.class))) {
                stage.note(new Withdrawn("The trigger does not feed the queue that the target consumes."));
                return;
            }
            stage.effects().holdAll(profile.layout().otherCalls());
        }
        Hold unread = stage.effects().leaveUnread();
        if (!profile.layout().triggered() && !Away.goes(stage)) {
            return;
        }
        long wanted =
                switch (bound.measure()) {
                    case MESSAGES -> 2 * bound.amount() + SPARE;
                    case BYTES -> 2 * bound.amount() / size + SPARE;
                    case MILLIS -> 0;
                };
        boolean room = true;
        String last = follow(stage);
        for (int step = 0; step < STEPS; step++) {
            room = room && stage.bulk().fill((int) (Math.min(wanted, most) + STEPS - 1) / STEPS);
            last = follow(stage);
        }
        stage.prolong("the wait in the queue", Window.fixed(age().plus(SWEEP), WaitEnd.DEADLINE));
        letTargetAct(stage, last, unread);
        stage.note(new Filled(bound.setting(), wanted <= most || bound.measure() == Measure.MESSAGES, !room));
    }

    private String follow(Stage stage) {
        String subject = stage.message(Role.SUBJECT);
        if (profile.layout().triggered()) {
            stage.enter(subject);
            stage.require(history -> history.has(TriggerAnswered.class, subject), "A trigger got no answer.");
        } else {
            stage.bulk().offer(subject);
        }
        return subject;
    }

    /** A producer may send again once there is room, and either side may trim only as it works. */
    private void letTargetAct(Stage stage, String last, Hold unread) {
        if (profile.layout().triggered()) {

            unread.release();
            stage.await(
                    "what the producer sends again",
                    profile.limits().patience(),
                    history -> history.sentAs(Role.SUBJECT).stream()
                            .filter(history::succeeded)
                            .allMatch(new Work(history)::done));
        } else if (bound.byTarget()) {
            stage.start();
            stage.await("the last message", profile.limits().drain(), history -> history.has(Delivered.class, last));
        }
    }
}
