package dev.ackcheck.scenarios.simulation;

import static dev.ackcheck.scenarios.simulation.Model.charging;
import static dev.ackcheck.scenarios.simulation.Steps.ACK;
import static dev.ackcheck.scenarios.simulation.Steps.CHARGE;
import static dev.ackcheck.scenarios.simulation.Steps.DEAD_LETTER;
import static dev.ackcheck.scenarios.simulation.Steps.FAIL;
import static dev.ackcheck.scenarios.simulation.Steps.NOTHING;
import static dev.ackcheck.scenarios.simulation.Steps.REQUEUE;
import static dev.ackcheck.scenarios.simulation.Steps.call;
import static dev.ackcheck.scenarios.simulation.Steps.effect;
import static dev.ackcheck.scenarios.simulation.Steps.inTurn;
import static dev.ackcheck.scenarios.simulation.Steps.pause;
import static dev.ackcheck.scenarios.simulation.Steps.request;
import static dev.ackcheck.scenarios.simulation.Steps.retrying;
import static dev.ackcheck.scenarios.simulation.Steps.timedRequest;
import static dev.ackcheck.scenarios.simulation.Steps.upTo;
import static dev.ackcheck.scenarios.simulation.Steps.when;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scenarios.simulation.Model.Sink;
import dev.ackcheck.scenarios.simulation.Model.Trait;
import java.util.List;

/** Consumers whose calls fail, go unanswered, or run out of time. */
final class CallModels {
    private static final String MAIL = "mail";
    private static final int ATTEMPTS = 5;

    private CallModels() {}

    static List<Pair> pairs() {
        Step thrice = retrying(request(CHARGE), upTo(3));
        Step requeue = when(job -> job.delivery().deliveries < 3, inTurn(pause(Slot.BACKOFF), REQUEUE), DEAD_LETTER);
        return List.of(
                new Pair(
                        Oracle.V304,
                        "has no cap",
                        trying(retrying(request(CHARGE), upTo(Integer.MAX_VALUE))),
                        trying(thrice)),
                new Pair(
                        Oracle.V304,
                        "gives up in silence",
                        charging(effect(thrice).orElse(NOTHING), ACK),
                        trying(thrice)),
                new Pair(
                        Oracle.V305,
                        "waits alike every time",
                        backingOff((job, retry, failure) -> base(job)),
                        backingOff((job, retry, failure) ->
                                (base(job) << retry) / 4 + job.world().jitter.nextLong((base(job) << retry) / 4))),
                new Pair(
                        Oracle.V306,
                        "retries in two layers",
                        charging(inTurn(effect(thrice), ACK).orElse(requeue)),
                        trying(thrice)),
                Pair.mendedByAKey(
                        Oracle.V307, "retries with no key", () -> trying(retrying(timedRequest(CHARGE), upTo(3)))),
                Pair.mendedByAKey(
                        Oracle.V307,
                        "retries after its ack",
                        () -> charging(ACK, effect(retrying(timedRequest(CHARGE), upTo(3))))),
                Pair.mendedByAKey(Oracle.V308, "starts over", () -> charging(
                                inTurn(call(CHARGE), call(MAIL), ACK).orElse(requeue))
                        .effect(MAIL, Sink.HTTP)),
                new Pair(
                        Oracle.V309,
                        "works past its deadline",
                        hurrying(request(CHARGE)),
                        hurrying(when(job -> job.timeLeft() > 0, request(CHARGE, Job::timeLeft), FAIL))));
    }

    private static Model trying(Step attempts) {
        return charging(inTurn(effect(attempts), ACK).orElse(DEAD_LETTER));
    }

    private static long base(Job job) {
        return 200 + job.delay(Slot.BACKOFF);
    }

    private static Model backingOff(Steps.Backoff own) {
        return trying(retrying(
                request(CHARGE),
                (job, retry, failure) -> retry >= ATTEMPTS
                        ? -1
                        : Math.max(failure.retryAfterMillis(), own.millis(job, retry, failure))));
    }

    private static Model hurrying(Step attempt) {
        return trying(retrying(attempt, upTo(3))).with(Trait.HAS_DEADLINES);
    }
}
