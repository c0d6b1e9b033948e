package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Reply;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

final class CommitOnTimer extends ConsumerRule {
    CommitOnTimer() {
        super(
                "MQ-5",
                Oracle.V295,
                "A member joins or leaves between two commits.",
                "Commit what is finished when partitions are revoked.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Span handler = consumer.handler();
        boolean onRevoke = handler.trace().regions().stream()
                .filter(region -> region.label().contains("evoke"))
                .anyMatch(revoked ->
                        revoked.steps().stream().anyMatch(step -> consumer.replies(step, Reply.ACK, Reply.ACK_ALL)));
        boolean timed = handler.regions(Region.Form.BRANCH).stream()
                .filter(branch ->
                        Words.has(branch.node().words(), "\\b(now|due|elapsed|interval|current time millis|since)\\b"))
                .anyMatch(branch -> consumer.acks().stream()
                        .allMatch(ack -> branch.has(ack) || (!branch.exit().isEmpty() && branch.to() <= ack.index())));
        return consumer.acks().stream()
                .filter(ack -> consumer.broker().equals("kafka")
                        && timed
                        && !onRevoke
                        && NoDedup.repeatable(consumer)
                                .anyMatch(effect -> NoDedup.isUnprotected(effect, handler, inventory)))
                .findFirst()
                .map(ack -> Finding.at(
                                consumer.siteOf(ack),
                                "Offsets are committed on a timer, and not when a partition is revoked.")
                        .and(ack.place(), "the commit"));
    }
}
