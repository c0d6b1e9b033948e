package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Producer;
import java.util.Optional;

final class RacedSend extends ProducerRule {
    RacedSend() {
        super(
                "MQ-7",
                Oracle.V297,
                "The broker is slower than the timer.",
                "Report a timeout as an unknown outcome, and give the message an id by which a second send is dropped.");
    }

    static Optional<Step> raceOf(Step send) {
        return send.trace().regions().stream()
                .filter(work -> work.has(send))
                .flatMap(work -> work.racedBy().stream())
                .findFirst();
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        return raceOf(producer.step())
                .filter(race ->
                        race.calls("race|whenany|after") && !producer.broker().equals("rabbitmq"))
                .map(race -> Finding.at(
                                callerOf(race, producer.step()),
                                "The send is raced with a timer, so the caller is told an outcome that the broker may not share.")
                        .and(race.place(), "the race")
                        .and(producer.place(), "the send"));
    }

    /** A shared helper is not where the choice was made. */
    static Location callerOf(Step race, Step work) {
        return race.callers().stream()
                .filter(caller -> caller.index() > work.index())
                .findFirst()
                .orElse(race)
                .place();
    }
}
