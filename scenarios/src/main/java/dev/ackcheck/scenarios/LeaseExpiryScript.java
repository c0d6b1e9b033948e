package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** V296: make work outlast the lease that the target really has, with a rival at hand to take it. */
record LeaseExpiryScript(Profile profile, Lease lease) {
    private static final int BACKLOG = 20;

    static List<Scenario> plays(Profile profile) {
        Lease lease = profile.control().lease();
        if (lease == null) {
            return List.of(Scenario.notApplicable(
                    Play.Kind.OUTLAST.play(),
                    "The control run showed no lease: no timeout for its acks, and no claim of idle work."));
        }
        return Stream.concat(
                        new LeaseExpiryScript(profile, lease).plays().stream(),
                        profile.control().leases().stream()
                                .filter(longer -> longer.name().equals(Lease.POLL_INTERVAL)
                                        && longer.length().compareTo(lease.length()) > 0)
                                .map(interval -> new LeaseExpiryScript(profile, interval).pollInterval()))
                .toList();
    }

    private List<Scenario> plays() {
        Scenario slowMessage = profile.declaresSlowMessage()
                ? play(Play.Kind.SLOW_MESSAGE.play(), this::slowMessage)
                : Scenario.notApplicable(Play.Kind.SLOW_MESSAGE.play(), "consumes.slow declares none.");
        if (profile.calls().isEmpty()) {
            String reason = "Only a call can be slowed. Declare an http or sql effect, or consumes.slow.";
            return List.of(
                    profile.declaresSlowMessage()
                            ? Scenario.notApplicable(
                                    Play.Kind.OUTLAST.play(), "No effect is a call that can be slowed.")
                            : Scenario.blocked(Play.Kind.OUTLAST.play(), reason),
                    slowMessage);
        }
        return Stream.concat(
                        profile.calls().stream()
                                .map(call -> play(Play.Kind.OUTLAST.at(call), stage -> outlast(stage, call))),
                        Stream.of(
                                profile.oneAtATime()
                                        ? profile.needsSeveral(Play.Kind.SLOW_BACKLOG.play())
                                        : play(Play.Kind.SLOW_BACKLOG.play(), this::slowBacklog),
                                slowMessage))
                .toList();
    }

    /** A thread of the client's own renews the session, so outlasting that says nothing of the time between two polls. */
    private Scenario pollInterval() {
        Play play = Play.Kind.POLL_INTERVAL.play();
        return profile.calls().isEmpty()
                        || lease.length().compareTo(profile.limits().horizon()) > 0
                ? Scenario.blocked(
                        play,
                        "The poll interval of " + lease.length().toSeconds()
                                + " s was not tried. Set max.poll.interval.ms from ${lease.ms}, or raise limits.horizon to it"
                                + (profile.calls().isEmpty() ? " and declare an http or sql effect." : "."))
                : play(play, stage -> outlast(stage, profile.calls().get(0)));
    }

    private Scenario play(Play play, Consumer<Stage> script) {
        return profile.ifItFits(
                new Scenario.Scripted(play, script),
                tooLong(),
                ", or set the target's " + lease.name() + " from ${lease.ms}");
    }

    private Duration tooLong() {
        return lease.length().multipliedBy(3).dividedBy(2);
    }

    /** A message that goes through shows that the group has settled, so that no rebalance takes the slow one. */
    private void startPair(Stage stage) {
        stage.start();
        if (!profile.control().exclusive()) {
            stage.startStandby();
        }
        FaultFree.finishOne(stage);
    }

    private void outlast(Stage stage, String effect) {
        startPair(stage);
        String subject = stage.message(Role.SUBJECT);
        Hold call = stage.effects().holdFirst(subject, effect);
        stage.send(List.of(subject));
        stage.require(history -> history.has(EffectHeld.class, subject), "The call to hold never came.");
        Predicate<History> hungUp = history -> history.has(EffectDiscarded.class, subject);
        Predicate<History> overtaken = history -> redelivered(history, subject) && new Work(history).done(subject);
        stage.await("a rival's work", Window.fixed(tooLong(), WaitEnd.LEASE), hungUp.or(overtaken));
        // Where it takes a sweep to notice an expiry, the sweep is waited for.
        Duration spare = profile.limits().trial().patient().minus(tooLong()).dividedBy(2);
        stage.await(
                "a sweep or a renewal",
                profile.limits().drain().atMost(spare, WaitEnd.HORIZON),
                history -> decided(history, subject));
        if (redelivered(stage.history(), subject)) {
            stage.await(
                    "the rival's work",
                    profile.limits().patience(),
                    overtaken.or(hungUp).or(history -> history.has(Acked.class, subject)));
            // Time for a late heartbeat to show, but not for a timeout just above the lease to hide the repeat.
            stage.await(
                    "a late heartbeat",
                    Window.fixed(
                            Collections.min(List.of(
                                    profile.limits().settle(), lease.length().dividedBy(5))),
                            WaitEnd.LEASE),
                    hungUp);
        }
        call.release();
        settle(stage);
    }

    private boolean decided(History history, String subject) {
        int holder = history.events(EffectHeld.class, subject)
                .findFirst()
                .orElseThrow()
                .instance();
        long began = history.millisOf(EffectHeld.class, subject).findFirst().orElseThrow();
        return redelivered(history, subject)
                || history.has(EffectDiscarded.class, subject)
                || history.has(Acked.class, subject)
                || history.entries(LeaseRenewed.class)
                        .anyMatch(renewal -> renewal.event().instance() == holder
                                && renewal.millis() > began + lease.length().toMillis() / 2);
    }

    private static boolean redelivered(History history, String subject) {
        return history.events(Delivered.class, subject).count() > 1;
    }

    private void slowBacklog(Stage stage) {
        startPair(stage);
        List<String> subjects = Stream.generate(() -> stage.message(Role.SUBJECT))
                .limit(BACKLOG)
                .toList();
        // The other instance stays free, to take what runs out.
        Hold calls = stage.effects()
                .slowOneInstance(
                        subjects,
                        profile.calls(),
                        lease.length().dividedBy(4L * profile.calls().size()));
        stage.send(subjects);
        stage.require(history -> history.has(EffectHeld.class), "The call to slow never came.");
        stage.await("the backlog's work", Window.fixed(tooLong(), WaitEnd.LEASE), history -> subjects.stream()
                .allMatch(new Work(history)::done));
        calls.release();
        settle(stage);
    }

    private void slowMessage(Stage stage) {
        startPair(stage);
        String subject = stage.odd().slow(tooLong());
        stage.send(List.of(subject));
        stage.await(
                "the slow work",
                profile.limits().drain().plus(tooLong()),
                history -> new Work(history).done(subject) || history.has(Rejected.class, subject));
        stage.await(
                "the rival's work",
                profile.limits().patience().plus(tooLong()),
                history -> new Work(history).repeated() || nobodyIsStillAtIt(history, subject));
        settle(stage);
    }

    /** A rival that got the message late is as busy with it as the first was. */
    private boolean nobodyIsStillAtIt(History history, String subject) {
        String effect = profile.effects().get(0).name();
        Map<Integer, Long> deliveries = history.events(Delivered.class, subject)
                .collect(Collectors.groupingBy(Delivered::instance, Collectors.counting()));
        return deliveries.entrySet().stream()
                .allMatch(had -> had.getValue()
                        <= Math.max(
                                history.events(EffectArrived.class, subject)
                                                .filter(call -> call.instance() == had.getKey()
                                                        && call.effect().equals(effect))
                                                .count()
                                        / profile.effects().get(0).expected(),
                                history.events(Rejected.class, subject)
                                        .filter(rejected -> rejected.instance() == had.getKey())
                                        .count()));
    }

    /** An expiry can leave both instances cut off, and a repeat is proof enough. */
    private static void settle(Stage stage) {
        stage.settle(history -> new Work(history).repeated());
    }
}
