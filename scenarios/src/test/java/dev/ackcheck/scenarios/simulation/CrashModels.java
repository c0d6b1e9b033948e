package dev.ackcheck.scenarios.simulation;

import static dev.ackcheck.scenarios.simulation.Model.charging;
import static dev.ackcheck.scenarios.simulation.Model.plain;
import static dev.ackcheck.scenarios.simulation.Steps.ACK;
import static dev.ackcheck.scenarios.simulation.Steps.CHARGE;
import static dev.ackcheck.scenarios.simulation.Steps.NOTHING;
import static dev.ackcheck.scenarios.simulation.Steps.REQUEUE;
import static dev.ackcheck.scenarios.simulation.Steps.call;
import static dev.ackcheck.scenarios.simulation.Steps.claimKey;
import static dev.ackcheck.scenarios.simulation.Steps.doing;
import static dev.ackcheck.scenarios.simulation.Steps.effect;
import static dev.ackcheck.scenarios.simulation.Steps.inBackground;
import static dev.ackcheck.scenarios.simulation.Steps.inTurn;
import static dev.ackcheck.scenarios.simulation.Steps.insert;
import static dev.ackcheck.scenarios.simulation.Steps.isIn;
import static dev.ackcheck.scenarios.simulation.Steps.pause;
import static dev.ackcheck.scenarios.simulation.Steps.sweep;
import static dev.ackcheck.scenarios.simulation.Steps.tickOff;
import static dev.ackcheck.scenarios.simulation.Steps.timedRequest;
import static dev.ackcheck.scenarios.simulation.Steps.when;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scenarios.simulation.Model.OnSigterm;
import dev.ackcheck.scenarios.simulation.Model.Redelivery;
import dev.ackcheck.scenarios.simulation.Model.Trait;
import java.util.List;
import java.util.stream.Stream;

/** Consumers whose work is cut off by a crash, a signal or a lease. */
final class CrashModels {
    private static final String JOBS = "jobs";
    private static final String DONE = "done";

    private CrashModels() {}

    static List<Pair> pairs() {
        return Stream.of(losses(), duplicates(), handovers())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Pair> losses() {
        return List.of(
                new Pair(Oracle.V291, "acks first", charging(ACK, call(CHARGE)), plain().with(Redelivery.ON_EXPIRY)),
                new Pair(
                        Oracle.V291,
                        "acks after a timeout",
                        charging(effect(timedRequest(CHARGE).orElse(NOTHING)), ACK)
                                .serial(),
                        charging(inTurn(effect(timedRequest(CHARGE)), ACK).orElse(pause(Slot.BACKOFF), REQUEUE))
                                .serial()),
                new Pair(
                        Oracle.V291,
                        "never reclaims",
                        plain().with(Redelivery.ON_CLAIM),
                        plain().with(Redelivery.ON_CLAIM)
                                .looping(doing(job -> job.world().broker.freeAbandoned()))),
                new Pair(
                        Oracle.V291,
                        "hands off with no sweeper",
                        handingOff(),
                        handingOff()
                                .looping(sweep(
                                        JOBS,
                                        when(
                                                job -> job.instance().isAt(job.message()),
                                                NOTHING,
                                                inBackground(call(CHARGE), tickOff(JOBS)))))));
    }

    private static Model handingOff() {
        return charging(insert(JOBS), ACK, call(CHARGE), tickOff(JOBS)).with(Trait.IDEMPOTENT);
    }

    private static List<Pair> duplicates() {
        return List.of(
                Pair.mendedByAKey(Oracle.V292, "has no guard", Model::plain),
                Pair.mendedByAKey(
                        Oracle.V292,
                        "puts a repeat off",
                        () -> charging(when(
                                job -> job.delivery().deliveries > 1
                                        || job.instance().hasFinished(job.message()),
                                inTurn(ACK, pause(Slot.REPEAT), call(CHARGE)),
                                inTurn(call(CHARGE), ACK)))),
                Pair.mendedByAKey(Oracle.V292, "has a short dedup key", () -> charging(
                                inTurn(claimKey(job -> 5000 + job.delay(Slot.KEY_LIFE)), call(CHARGE))
                                        .orElse(NOTHING),
                                ACK)
                        .with(Redelivery.ON_EXPIRY)),
                Pair.mendedByAKey(Oracle.V292, "saves a checkpoint after the effect", () -> charging(
                                when(isIn(DONE), NOTHING, inTurn(call(CHARGE), insert(DONE))), ACK)
                        .with(Trait.BROKER_IDENTITY)));
    }

    private static List<Pair> handovers() {
        return List.of(
                Pair.mendedByAKey(
                        Oracle.V295, "drops its work as it leaves", () -> plain().with(OnSigterm.DROPS_ITS_WORK)),
                new Pair(
                        Oracle.V296,
                        "never renews",
                        plain().with(Redelivery.ON_EXPIRY).with(Trait.NEVER_RENEWS),
                        plain().with(Redelivery.ON_EXPIRY)),
                new Pair(Oracle.SHUTDOWN, "drops its work", plain().with(OnSigterm.DROPS_ITS_WORK), draining()),
                new Pair(
                        Oracle.SHUTDOWN,
                        "drops its one message",
                        plain().serial().with(OnSigterm.DROPS_ITS_WORK),
                        draining().serial()),
                Pair.mendedByAKey(Oracle.SHUTDOWN, "consumes until it exits", () -> plain().serial()
                        .with(OnSigterm.CONSUMES_ON)));
    }

    /** Work that outlasts the grace period is repeated, however well its process drains. */
    private static Model draining() {
        return plain().bounding(8, Slot.BEFORE_EFFECT, Slot.AFTER_EFFECT, Slot.ACK);
    }
}
