package dev.ackcheck.brokers.kafka;

import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.message.EndTxnRequestData;
import org.apache.kafka.common.message.EndTxnResponseData;
import org.apache.kafka.common.message.OffsetCommitRequestData;
import org.apache.kafka.common.message.OffsetCommitResponseData;
import org.apache.kafka.common.message.TxnOffsetCommitRequestData;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.Errors;

/** Turns offset commits, plain or in a transaction, into acks. A commit counts once the broker has accepted it. */
record Commits(Link link, Wire wire, Offsets offsets) {
    List<Offsets.Commit> of(OffsetCommitRequestData request) {
        return request.topics().stream()
                .flatMap(topic -> topic.partitions().stream()
                        .map(partition -> new Offsets.Commit(
                                request.groupId(),
                                offsets.partition(topic.name(), topic.topicId(), partition.partitionIndex()),
                                partition.committedOffset())))
                .toList();
    }

    List<Offsets.Commit> of(EndTxnRequestData request) {
        return request.committed() ? offsets.inTransaction(request.transactionalId()) : List.of();
    }

    void staged(TxnOffsetCommitRequestData request) {
        offsets.addToTransaction(
                request.transactionalId(),
                request.topics().stream()
                        .flatMap(topic -> topic.partitions().stream()
                                .map(partition -> new Offsets.Commit(
                                        request.groupId(),
                                        offsets.partition(topic.name(), topic.topicId(), partition.partitionIndex()),
                                        partition.committedOffset())))
                        .toList());
    }

    /** Passes a request on, unless it covers a message whose ack is held. */
    void pass(List<Offsets.Commit> commits, Runnable passOn) {
        List<Stamp> covered = commits.stream()
                .flatMap(commit -> offsets.newlyCovered(commit).stream())
                .toList();
        link.passAck(covered, passOn);
    }

    void answered(OffsetCommitRequestData request, ApiMessage response) {
        Set<TopicPartition> accepted = new HashSet<>();
        ((OffsetCommitResponseData) response).topics().forEach(topic -> topic.partitions().stream()
                .filter(partition -> partition.errorCode() == Errors.NONE.code())
                .forEach(partition ->
                        accepted.add(offsets.partition(topic.name(), topic.topicId(), partition.partitionIndex()))));
        of(request).stream()
                .filter(commit -> accepted.contains(commit.partition()))
                .forEach(this::accept);
    }

    void answered(EndTxnRequestData request, ApiMessage response) {
        if (((EndTxnResponseData) response).errorCode() == Errors.NONE.code()) {
            of(request).forEach(this::accept);
            offsets.endTransaction(request.transactionalId());
        }
    }

    private void accept(Offsets.Commit commit) {
        offsets.newlyCovered(commit)
                .forEach(stamp -> wire.saw(new Acked(
                        link.instance(), stamp.message(), commit.partition().topic(), commit.group())));
        offsets.committed(commit);
    }
}
