package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Failures;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

final class BatchReplay extends ConsumerRule {
    BatchReplay() {
        super(
                "MQ-3",
                Oracle.V293,
                "One message of a batch fails.",
                "Catch each message's error, and report or ack the messages one by one.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Span handler = consumer.handler();
        boolean batched =
                switch (consumer.client()) {
                    case "aws-lambda", "sqs-consumer", "kafkajs" ->
                        consumer.get(Key.BATCH).number() > 1 && consumer.acks().isEmpty();
                    case "spring-kafka", "spring-rabbit", "spring-cloud-aws-sqs" ->
                        Words.has(
                                consumer.anchor()
                                        .bodies()
                                        .get(0)
                                        .node()
                                        .child(0)
                                        .child(0)
                                        .child(3)
                                        .text(),
                                "^(List|Collection|ConsumerRecords)$");
                    default ->
                        consumer.broker().equals("sqs")
                                && consumer.get(Key.BATCH).number() > 1
                                && !consumer.acks().isEmpty();
                };
        return consumer.mainEffect().filter(effect -> batched).flatMap(effect -> effect.step().regions().stream()
                .filter(loop -> loop.is(Region.Form.LOOP)
                        && handler.has(loop)
                        && loop.source().present()
                        && consumer.acks().stream().noneMatch(loop::has))
                .reduce((inner, outer) -> outer)
                .filter(loop -> Failures.end(effect.step(), Span.of(loop)).isEmpty()
                        && !Words.has(loop.node().words(), "batch listener failed")
                        && handler.calls("allsettled").findAny().isEmpty())
                .map(loop -> Finding.at(
                                loop.place(),
                                "One failure brings the whole batch again, with " + effect.what()
                                        + " for each message before it.")
                        .resting(consumer.get(Key.DONE))
                        .about(effect)));
    }
}
