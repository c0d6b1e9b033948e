package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Reply;
import dev.ackcheck.scan.inventory.Span;
import java.util.Optional;

final class CumulativeAck extends ConsumerRule {
    CumulativeAck() {
        super(
                "MQ-1",
                Oracle.V291,
                "The process dies while an earlier or later message of the same ack is unfinished.",
                "Ack each message by itself, or commit only up to the oldest one that is unfinished.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Span handler = consumer.handler();
        boolean kafka = consumer.broker().equals("kafka");
        return consumer.mainEffect().flatMap(effect -> consumer.acks().stream()
                .filter(ack -> {
                    boolean covers = consumer.replies(ack, Reply.ACK_ALL);
                    boolean sideBySide =
                            ack.runsPast(handler.from(), handler.to()).isPresent()
                                    || consumer.get(Key.CONCURRENCY).number() > 1;
                    boolean perRecord = ack.regions().stream()
                            .anyMatch(loop -> loop.is(Region.Form.LOOP)
                                    && handler.has(loop)
                                    && loop.has(effect.step())
                                    && loop.source().present());
                    return effect.step().reaches(ack)
                            && ((sideBySide
                                            && (covers
                                                    || (kafka
                                                            && !consumer.client()
                                                                    .equals("spring-kafka"))))
                                    || (kafka
                                            && covers
                                            && perRecord
                                            && !consumer.anchor().calls("iterate")));
                })
                .findFirst()
                .map(ack -> Finding.at(
                                ack.place(),
                                "This ack also covers messages for which " + effect.what() + " is not done.")
                        .about(effect)));
    }
}
