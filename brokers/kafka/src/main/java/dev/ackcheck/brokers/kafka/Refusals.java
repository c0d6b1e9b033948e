package dev.ackcheck.brokers.kafka;

import dev.ackcheck.runtime.spi.Refusal;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.common.protocol.Errors;

/** The errors that Kafka itself has for each kind of refusal. */
final class Refusals {
    private Refusals() {}

    /** Only a classic group's plain commit is ever told of a rebalance; the others learn that their epoch has passed. */
    static Errors of(Refusal.Kind kind, ApiKeys request, boolean classic) {
        if (request == ApiKeys.PRODUCE) {
            return switch (kind) {
                case RETRIABLE -> Errors.NOT_ENOUGH_REPLICAS;
                case FATAL -> Errors.TOPIC_AUTHORIZATION_FAILED;
                case LEADER_MOVED -> Errors.NOT_LEADER_OR_FOLLOWER;
            };
        }
        if (kind == Refusal.Kind.LEADER_MOVED) {
            return Errors.NOT_COORDINATOR;
        }
        if (request == ApiKeys.OFFSET_COMMIT && !classic) {
            return Errors.STALE_MEMBER_EPOCH;
        }
        return request == ApiKeys.OFFSET_COMMIT && kind == Refusal.Kind.RETRIABLE
                ? Errors.REBALANCE_IN_PROGRESS
                : Errors.ILLEGAL_GENERATION;
    }
}
