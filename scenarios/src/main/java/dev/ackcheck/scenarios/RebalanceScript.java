package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Cue.ConnectionWithheld;
import dev.ackcheck.oracles.history.Cue.GroupChanged;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Joined;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** V295: let an instance join or leave a group whose members have work in hand. */
record RebalanceScript(Profile profile, String effect) {
    // Past the heartbeat interval of either Kafka protocol, by which a member hears of the change.
    private static final Duration NEWS = Duration.ofSeconds(6);
    private static final Duration RIVAL_CALL = Duration.ofMillis(500);
    private static final int NEIGHBOURS = 2;
    private static final int QUEUE_ROUNDS = 3;
    private static final Duration FLOW = Duration.ofMillis(50);

    static List<Scenario> plays(Profile profile) {
        if (profile.control().exclusive()) {
            return List.of(Scenario.notApplicable(Play.Kind.JOIN.play(), "The broker feeds one consumer at a time."));
        }
        if (profile.oneAtATime()) {
            return List.of(profile.needsSeveral(Play.Kind.JOIN.play()));
        }
        // The first, so that a caller which gives up has nothing to repeat.
        return profile.course().calls().keySet().stream()
                .filter(profile.holdableEffects()::contains)
                .findFirst()
                .map(first -> Stream.concat(
                                new RebalanceScript(profile, first).plays().stream(),
                                new FailureInTheMidst(profile)
                                        .of(Fault.Kind.REBALANCE, Play.Kind.FAIL.at("in-rebalance")).stream())
                        .toList())
                .orElse(List.of(Scenario.blocked(
                        Play.Kind.JOIN.play(), "No effect can be held. Declare an http, sql or publishes effect.")));
    }

    private List<Scenario> plays() {
        return List.of(
                play(Play.Kind.JOIN.play(), this::join),
                !profile.layout().has(Layout.Trait.GROUP_MEMBER)
                        ? Scenario.notApplicable(Play.Kind.JOIN_IN_FLOW.play(), "No partitions change hands.")
                        : play(Play.Kind.JOIN_IN_FLOW.play(), this::joinInFlow),
                play(
                        Play.Kind.LEAVE.play(),
                        stage -> leave(stage, subject -> stage.effects().holdFirst(subject, effect))),
                profile.calls().isEmpty()
                        ? Scenario.notApplicable(
                                Play.Kind.LEAVE_AFTER_EFFECTS.play(), "No effect is a call whose answer can wait.")
                        : play(
                                Play.Kind.LEAVE_AFTER_EFFECTS.play(),
                                stage -> leave(stage, stage.effects()::holdLastAnswer)));
    }

    private Scenario play(Play play, Consumer<Stage> script) {
        return profile.ifItFits(
                new Scenario.Scripted(play, stage -> {
                    stage.start();
                    if (stage.instances().lanes() > 0 && !stage.history().has(Joined.class)) {
                        stage.note(new Withdrawn("The target assigns partitions itself, and joins no group."));
                        return;
                    }
                    script.accept(stage);
                }),
                profile.limits().grace(),
                ", or lower limits.grace");
    }

    /** Returns the number of a new instance, which waits at the door of a steady group. */
    private int bringNewcomer(Stage stage, Hold door) {
        passRound(stage);
        int newcomer = stage.instances().launch(door);
        stage.require(
                history -> history.events(ConnectionWithheld.class).anyMatch(it -> it.instance() == newcomer),
                "The new instance never connected.");
        return newcomer;
    }

    /** A held call gives a timer the time to commit. Here there is always work that has only just finished. */
    private void joinInFlow(Stage stage) {
        admitInFlow(stage);
        // A timer that fires just as a partition moves looks like a commit on revoke, so a second one moves.
        if (thirdMemberGetsALane(stage)) {
            admitInFlow(stage);
        }
        stage.note(new Released());
        finish(stage);
    }

    private void admitInFlow(Stage stage) {
        Hold door = new Hold();
        int newcomer = bringNewcomer(stage, door);
        int lanes = stage.instances().lanes();
        stage.note(new GroupChanged(newcomer, lanes));
        door.release();
        long end = stage.millis()
                + (lanes > 1 ? profile.limits().drain().at(stage.pace()) : NEWS.multipliedBy(2)).toMillis();
        while (!hasLane(stage.history(), newcomer) && stage.millis() < end) {
            List<String> round = sendRound(stage);
            stage.await(
                    "one of the round",
                    Window.fixed(profile.limits().patience().quick(), WaitEnd.QUIET),
                    history -> round.stream().anyMatch(new Work(history)::done));
            stage.space(FLOW.plus(profile.control().pace().multipliedBy(round.size())));
        }
    }

    private static boolean thirdMemberGetsALane(Stage stage) {
        return stage.instances().lanes() > 2;
    }

    private static boolean hasLane(History history, int instance) {
        return history.events(Subscribed.class).anyMatch(lane -> lane.instance() == instance);
    }

    private void join(Stage stage) {
        int lanes = stage.instances().lanes();
        if (lanes == 0 || thirdMemberGetsALane(stage)) {
            stage.start();
        }
        Hold door = new Hold();
        int newcomer = bringNewcomer(stage, door);
        List<Hold> calls = occupy(stage, subject -> stage.effects().holdFirst(subject, effect));
        long end = stage.millis() + longestHold().patient().toMillis();
        stage.note(new GroupChanged(newcomer, lanes));
        door.release();
        stage.await("the new instance", longestHold(), history -> history.knocked(newcomer));
        stage.await(
                "an ack that passes held work",
                profile.limits()
                        .horizon(lanes > 0 ? NEWS : profile.limits().settle())
                        .atMost(Duration.ofMillis(end - stage.millis()), WaitEnd.LEASE),
                history -> passesHeldWork(history) || history.has(EffectDiscarded.class));
        if (lanes == 0) {
            new Newcomer(profile, stage, newcomer).letItCatchUp(end);
        }
        // An ack after a hand-off is safe, so only a kill can show that one which passes held work is not.
        boolean passed = passesHeldWork(stage.history());
        if (passed) {
            stage.kill();
        }
        stage.note(new Released());
        calls.forEach(Hold::release);
        if (passed) {
            stage.start();
        } else if (lanes > 1) {
            stage.await(
                    "a partition for the new instance",
                    profile.limits().drain(),
                    history -> hasLane(history, newcomer));
        }
        finish(stage);
    }

    /** Half a lease, since the calls were held for a while before the group changed. */
    private Window longestHold() {
        Lease lease = profile.control().lease();
        Window whole = profile.limits().horizon(profile.limits().drain().quick());
        return lease == null ? whole : whole.atMost(lease.length().dividedBy(2), WaitEnd.LEASE);
    }

    private boolean passesHeldWork(History history) {
        Work work = new Work(history);
        History changing = history.since(GroupChanged.class);
        // With auto-ack, every delivery passes its work. That loss needs a crash, and is V291's to judge.
        return !profile.control().autoAck()
                && changing.events(Acked.class)
                        .map(Acked::message)
                        .anyMatch(message -> !work.done(message) && !history.has(Published.class, message));
    }

    private void leave(Stage stage, Function<String, Hold> hold) {
        int lanes = stage.instances().lanes();
        if (lanes == 1) {
            stage.startStandby();
        } else {
            stage.start();
        }
        passRound(stage);
        List<Hold> calls = occupy(stage, hold);
        int leaver = holders(stage.history())
                .filter(instance -> instance > 0)
                .findFirst()
                .orElse(1);
        Predicate<History> gone = history -> history.events(Exited.class).anyMatch(exit -> exit.instance() == leaver);
        stage.note(new GroupChanged(leaver, lanes));
        stage.instances().terminate(leaver);
        Duration moment = Collections.min(List.of(
                profile.limits().settle(),
                profile.limits().grace().dividedBy(10),
                longestHold().quick().dividedBy(2)));
        stage.await("an exit", Window.fixed(moment, WaitEnd.GRACE), gone);
        stage.note(new Released());
        calls.forEach(Hold::release);
        stage.await("an exit", Window.fixed(profile.limits().grace().minus(moment), WaitEnd.GRACE), gone);
        stage.instances().kill(leaver);
        if (lanes == 0) {
            // As in a rolling deploy. Some consumers take over abandoned work only as they start.
            stage.start();
        }
        finish(stage);
    }

    /** One message through every lane shows that the group is steady. */
    private void passRound(Stage stage) {
        List<String> round = sendRound(stage);
        stage.require(
                history -> round.stream().allMatch(new Work(history)::done), "An ordinary message was not finished.");
    }

    private List<String> sendRound(Stage stage) {
        List<String> round = FaultFree.goodMessages(
                stage, Math.max(NEIGHBOURS, stage.instances().lanes()));
        IntStream.range(0, round.size())
                .forEach(lane ->
                        stage.send(List.of(round.get(lane)), stage.instances().lanes() == 0 ? 0 : lane));
        return round;
    }

    /** Each lane gets work that is finished, work that is held, and work that has not begun. */
    private List<Hold> occupy(Stage stage, Function<String, Hold> hold) {
        int lanes = stage.instances().lanes();
        List<Hold> calls = new ArrayList<>();
        for (int round = 0; round < (lanes == 0 ? QUEUE_ROUNDS : lanes); round++) {
            String subject = stage.message(Role.SUBJECT);
            calls.add(hold.apply(subject));
            List<String> batch = new ArrayList<>(FaultFree.goodMessages(stage, 2 * NEIGHBOURS));
            batch.add(NEIGHBOURS, subject);
            stage.send(batch, lanes == 0 ? 0 : round);
        }
        stage.require(history -> holders(history).findAny().isPresent(), "The call to hold never came.");
        stage.await(
                "a second held call",
                Window.fixed(
                        Collections.min(
                                List.of(RIVAL_CALL, longestHold().quick().dividedBy(4))),
                        WaitEnd.QUIET),
                history -> holders(history).count() > 1);
        return calls;
    }

    private static Stream<Integer> holders(History history) {
        return Stream.concat(
                        history.events(EffectHeld.class).map(EffectHeld::instance),
                        history.events(AnswerHeld.class).map(AnswerHeld::instance))
                .distinct();
    }

    /** A new owner shows where it starts only once it reads on. */
    private void finish(Stage stage) {
        sendRound(stage);
        stage.settle(history -> !history.has(Killed.class) && new Work(history).repeated());
    }
}
