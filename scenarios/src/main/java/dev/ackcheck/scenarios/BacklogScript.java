package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Cue.Blocked;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Waited;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Load.Sampled;
import dev.ackcheck.oracles.history.Load.Weighed;
import dev.ackcheck.oracles.history.LoadSamples;
import dev.ackcheck.oracles.history.Setup.Prefetches;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** V299: slow every call, and see how much the target takes in of a backlog, and of one ten times as large. */
record BacklogScript(Profile profile) {
    private static final int CHUNK = 5000;
    private static final int CHUNK_BYTES = 4 << 20;
    private static final long MOST_BYTES = 1L << 30;
    private static final Duration LOOK = Duration.ofMillis(100);
    private static final int LOOKS_BEFORE_EASING = 100;

    private static final int TELLING_CALLS = 20;

    List<Scenario> plays() {
        if (profile.oneAtATime()) {
            return List.of(profile.needsSeveral(Play.Kind.BACKLOG.play()));
        }
        Play play = Play.Kind.BACKLOG.play();
        if (profile.calls().isEmpty()) {
            return List.of(Scenario.blocked(play, "Only a call can be slowed. Declare an http or sql effect."));
        }
        List<Scenario> plays = new ArrayList<>(List.of(new Scenario.Scripted(play, stage -> load(stage, this::start))));
        if (profile.layout().has(Layout.Trait.DUE_TIME)) {
            plays.add(new Scenario.Scripted(Play.Kind.BACKLOG.at(Play.NOT_DUE), stage -> load(stage, this::start)));
        }
        // Only a limit that is asked for on each connection can be forgotten on the second.
        if (profile.layout().setup().has(Prefetches.class)
                && !unlimited()
                && !profile.handler()
                && !profile.layout().has(Layout.Trait.GROUP_MEMBER)) {
            plays.add(new Scenario.Scripted(play.reconnected(), stage -> load(stage, SecondConnection::reach)));
        }
        return plays;
    }

    private boolean unlimited() {
        return profile.layout().setup().facts().contains(new Prefetches(0));
    }

    private boolean start(Stage stage) {
        stage.start();
        FaultFree.warmUp(stage, profile);
        return true;
    }

    private void load(Stage stage, Predicate<Stage> begins) {
        int buffer = profile.layout()
                .setup()
                .all(Prefetches.class)
                .mapToInt(Prefetches::messages)
                .max()
                .orElse(0);
        // A client's own buffer may be as large as the usual backlog.
        int size = buffer * 10L < LoadSamples.PAST_FIXED_BUFFERS * 9L
                ? profile.limits().backlog()
                : Math.max(profile.limits().backlog(), 2 * Math.min(buffer, 1_000_000));
        if ((long) size * stage.bulk().bodyBytes() > MOST_BYTES) {
            stage.note(new Blocked(size + " such messages are over 1 GB. Lower limits.backlog."));
            return;
        }
        long end = stage.millis() + profile.limits().trial().at(stage.pace()).toMillis() * 3 / 4;
        if (!begins.test(stage)) {
            return;
        }
        Intake intake = new Intake(stage, stage.bulk().sample());
        boolean unlimited = unlimited();
        if (unlimited) {
            // Such a read takes what is there, so it must meet the whole backlog at once.
            stage.note(new Prefetches(0));
            stage.require(history -> history.has(Acked.class), "An ordinary message was not acked.");
            stage.kill();
            if (stage.sourceExists()) {
                fill(stage, intake, size);
            }
        }
        Hold calls = stage.effects().holdAll(profile.calls());
        if (unlimited) {
            stage.start();
            intake = new Intake(stage, stage.bulk().sample());
        } else {
            fill(stage, intake, size / 10);
            weigh(
                    stage,
                    intake,
                    Window.fixed(profile.limits().settle(), WaitEnd.QUIET),
                    stage.millis() + profile.limits().patience().quick().toMillis());
            if (decided(stage.history())) {
                return;
            }
        }
        fill(stage, intake, size);
        Sampled last = weigh(stage, intake, profile.limits().patience(), end);
        LoadSamples samples = samples(stage.history());
        if (!decided(stage.history())
                && samples.tookAll(last)
                && !samples.plainlyInHand(last)
                && !stage.history().play().notDue()) {
            // Only what is still there after a kill was in a store of the target's, and not in its memory.
            stage.kill();
            calls.release();
            stage.start();
            stage.await(
                    "calls after the restart",
                    profile.limits().horizon(profile.limits().patience().quick().multipliedBy(2)),
                    history -> stage.bulk().sinceKill().calls() >= TELLING_CALLS);
            stage.note(stage.bulk().sinceKill());
        }
    }

    /** Loads in steps, so that a single fetch of a fixed size, however large, cannot take all. */
    private void fill(Stage stage, Intake intake, int size) {
        Bulk bulk = stage.bulk();
        int chunk = Math.max(1, Math.min(CHUNK, CHUNK_BYTES / Math.max(1, bulk.bodyBytes())));
        for (long offered = bulk.sample().loaded(); offered < size; offered += chunk) {
            bulk.fill((int) Math.min(chunk, size - offered));
            intake.see(bulk.sample());
        }
    }

    private Sampled weigh(Stage stage, Intake intake, Window quiet, long end) {
        Bulk bulk = stage.bulk();
        Sampled now = intake.see(bulk.sample());
        intake.restart(now);
        long began = stage.millis();
        boolean level = false;
        while (!level
                && !(samples(stage.history()).tookAll(now)
                        && samples(stage.history()).atWork(now))
                && !decided(stage.history())
                && stage.millis() < end) {
            // A full queue may have dropped the rest, so there must always be more to take.
            bulk.fill(1);
            stage.space(stage.millis() - began < LOOK.toMillis() * LOOKS_BEFORE_EASING ? LOOK : LOOK.multipliedBy(5));
            now = intake.see(bulk.sample());
            level = intake.level(now, quiet);
        }
        WaitEnd outOfTime = quiet.end() == WaitEnd.QUIET
                ? WaitEnd.QUIET
                : profile.limits().trial().endAt(stage.pace());
        stage.note(new Waited(
                "more intake",
                level ? quiet.endAt(stage.pace()) : stage.millis() < end ? WaitEnd.ACTED : outOfTime,
                stage.millis() - began));
        stage.note(new Weighed(now, level, bulk.hungUp(), profile.limits().memory()));
        return now;
    }

    private boolean decided(History history) {
        return history.has(Exited.class) || samples(history).passedMemoryLimit();
    }

    private LoadSamples samples(History history) {
        return new LoadSamples(history, profile.limits().memory());
    }
}
