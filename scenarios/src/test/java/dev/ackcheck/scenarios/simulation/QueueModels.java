package dev.ackcheck.scenarios.simulation;

import static dev.ackcheck.scenarios.simulation.Model.charging;
import static dev.ackcheck.scenarios.simulation.Model.plain;
import static dev.ackcheck.scenarios.simulation.Steps.ACK;
import static dev.ackcheck.scenarios.simulation.Steps.CHARGE;
import static dev.ackcheck.scenarios.simulation.Steps.DEAD_LETTER;
import static dev.ackcheck.scenarios.simulation.Steps.FAIL;
import static dev.ackcheck.scenarios.simulation.Steps.NOTHING;
import static dev.ackcheck.scenarios.simulation.Steps.REQUEUE;
import static dev.ackcheck.scenarios.simulation.Steps.call;
import static dev.ackcheck.scenarios.simulation.Steps.deadLetter;
import static dev.ackcheck.scenarios.simulation.Steps.effect;
import static dev.ackcheck.scenarios.simulation.Steps.inBackground;
import static dev.ackcheck.scenarios.simulation.Steps.inTurn;
import static dev.ackcheck.scenarios.simulation.Steps.pause;
import static dev.ackcheck.scenarios.simulation.Steps.request;
import static dev.ackcheck.scenarios.simulation.Steps.retrying;
import static dev.ackcheck.scenarios.simulation.Steps.upTo;
import static dev.ackcheck.scenarios.simulation.Steps.when;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scenarios.simulation.Model.Sink;
import dev.ackcheck.scenarios.simulation.Model.Trait;
import dev.ackcheck.scenarios.simulation.Model.WhenFull;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Consumers that meet odd messages, many messages, or a broker that restarts. */
final class QueueModels {
    private static final String MAIL = "mail";
    private static final Step PARSE =
            when(job -> job.world().messages.malformed.contains(job.message()), FAIL, NOTHING);
    private static final Step PARSE_STRICTLY =
            when(job -> job.world().messages.extended.contains(job.message()), FAIL, NOTHING);

    private QueueModels() {}

    static List<Pair> pairs() {
        return Stream.concat(oddMessages().stream(), queues().stream()).toList();
    }

    private static Model failingWith(Step... recovery) {
        return charging(inTurn(PARSE, call(CHARGE), ACK).orElse(recovery));
    }

    private static List<Pair> oddMessages() {
        Step requeue = inTurn(pause(Slot.BACKOFF), REQUEUE);
        Step twiceMore = when(job -> job.delivery().deliveries < 3, requeue, DEAD_LETTER);
        return List.of(
                new Pair(Oracle.V293, "requeues for ever", failingWith(requeue), failingWith(twiceMore)),
                new Pair(
                        Oracle.V293,
                        "drops the poison",
                        failingWith(ACK).serial(),
                        failingWith(twiceMore).serial()),
                new Pair(
                        Oracle.V294,
                        "retries in the background",
                        charging(call(CHARGE).orElse(inBackground(pause(Slot.BACKOFF), call(CHARGE))), ACK)
                                .serial(),
                        charging(effect(retrying(request(CHARGE), upTo(3))), ACK)
                                .serial()),
                new Pair(
                        Oracle.SCHEMA,
                        "rejects an unknown field",
                        charging(inTurn(PARSE_STRICTLY, call(CHARGE), ACK).orElse(twiceMore)),
                        plain()),
                new Pair(
                        Oracle.DEAD_LETTER,
                        "gives no reason",
                        failingWith(deadLetter(Map.of())),
                        failingWith(twiceMore)),
                Pair.mendedByAKey(Oracle.DEAD_LETTER, "repeats work on a redrive", () -> charging(
                                inTurn(call(CHARGE), call(MAIL), ACK).orElse(DEAD_LETTER))
                        .effect(MAIL, Sink.HTTP)));
    }

    private static List<Pair> queues() {
        return List.of(
                new Pair(
                        Oracle.V298,
                        "drops the oldest",
                        plain().with(WhenFull.DROPS_OLDEST),
                        plain().with(WhenFull.REFUSES)),
                new Pair(
                        Oracle.V299,
                        "fetches all there is",
                        plain().looping(ModelBulk.FETCH).with(Trait.FETCHES_ALL),
                        plain().looping(ModelBulk.FETCH)),
                new Pair(Oracle.DURABILITY, "has transient messages", plain().with(Trait.TRANSIENT_MESSAGES), plain()),
                new Pair(Oracle.RESUME, "stops reconnecting", plain().with(Trait.STOPS_RECONNECTING), plain()));
    }
}
