package dev.ackcheck.scenarios.simulation;

import static dev.ackcheck.scenarios.simulation.Steps.ACK;
import static dev.ackcheck.scenarios.simulation.Steps.NOTHING;
import static dev.ackcheck.scenarios.simulation.Steps.answer;
import static dev.ackcheck.scenarios.simulation.Steps.commit;
import static dev.ackcheck.scenarios.simulation.Steps.inBackground;
import static dev.ackcheck.scenarios.simulation.Steps.inTurn;
import static dev.ackcheck.scenarios.simulation.Steps.insert;
import static dev.ackcheck.scenarios.simulation.Steps.isIn;
import static dev.ackcheck.scenarios.simulation.Steps.publish;
import static dev.ackcheck.scenarios.simulation.Steps.sweep;
import static dev.ackcheck.scenarios.simulation.Steps.tickOff;
import static dev.ackcheck.scenarios.simulation.Steps.when;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.scenarios.simulation.Model.Entrance;
import dev.ackcheck.scenarios.simulation.Model.Redelivery;
import dev.ackcheck.scenarios.simulation.Model.Sink;
import dev.ackcheck.scenarios.simulation.Model.Trait;
import java.util.List;
import java.util.function.Predicate;

/** Targets that publish, or that keep rows. */
final class StoreModels {
    private static final String ROW = "order";
    private static final String EVENT = "placed";
    private static final String OUTBOX = "outbox";
    private static final String INBOX = "inbox";
    private static final Step SUCCESS = answer(Reply.SUCCESS);
    private static final Step ERROR = answer(Reply.UNKNOWN);

    private StoreModels() {}

    static List<Pair> pairs() {
        return List.of(
                new Pair(
                        Oracle.V297,
                        "answers before the confirm",
                        producer(inBackground(publish(EVENT)), SUCCESS),
                        producer(publish(EVENT), SUCCESS)),
                new Pair(
                        Oracle.V300,
                        "commits and then publishes",
                        producer(commit(ROW), publish(EVENT), SUCCESS).effect(ROW, Sink.ROW),
                        relaying(publish(EVENT), tickOff(OUTBOX))),
                new Pair(
                        Oracle.V301,
                        "ticks off before it publishes",
                        relaying(tickOff(OUTBOX), publish(EVENT)),
                        relaying(publish(EVENT), tickOff(OUTBOX))),
                Pair.mendedByAKey(Oracle.V302, "appends every change", () -> new Model(
                                Entrance.CHANGE, when(job -> job.delivery().deletion, NOTHING, commit(ROW)), ACK)
                        .effect(ROW, Sink.ROW)),
                new Pair(
                        Oracle.V303,
                        "commits its inbox first",
                        guarding(insert(INBOX), commit(ROW)),
                        guarding(commit(ROW, INBOX)).with(Trait.IDEMPOTENT)));
    }

    private static Model producer(Step... handler) {
        return new Model(Entrance.TRIGGER, inTurn(handler).orElse(ERROR)).effect(EVENT, Sink.EVENT);
    }

    /** Of several relays, the oldest has the lead and the others only look. */
    private static Model relaying(Step... eachRow) {
        Predicate<Job> leads = job -> job.world().running().get(0).number == job.instance().number;
        return producer(commit(ROW, OUTBOX), SUCCESS)
                .effect(ROW, Sink.ROW)
                .with(Trait.IDEMPOTENT)
                .looping(sweep(OUTBOX, when(leads, inTurn(eachRow), NOTHING)));
    }

    private static Model guarding(Step... work) {
        return new Model(Entrance.QUEUE, when(isIn(INBOX), NOTHING, inTurn(work)), ACK)
                .effect(ROW, Sink.ROW)
                .with(Redelivery.ON_EXPIRY);
    }
}
