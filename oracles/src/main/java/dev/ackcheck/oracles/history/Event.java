package dev.ackcheck.oracles.history;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Schedule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fact, in the past tense. An {@code instance} is one started process of the target, counted from 1, and a {@code
 * message} is the value of its {@code ${id}}. The names here are the saved history format.
 */
public sealed interface Event {
    /** An event that belongs to one message. */
    sealed interface AboutMessage extends Event {
        String message();
    }

    /** The event with which a message enters a trial. */
    sealed interface Origin extends AboutMessage {
        Role role();
    }

    /** What a script may put on record. */
    sealed interface Remark extends Event {}

    /** The events of one subject, which have a file of their own. */
    sealed interface Topical extends Remark permits Setup, Load, Cue, Callee, Storage {}

    enum Role {
        GOOD,
        SUBJECT,
        POISON,
        SENTINEL
    }

    enum Place {
        /** Still due to be delivered: in the source, or in a retry queue. */
        WAITING,
        DEAD_LETTER,
        /** Somewhere that may or may not lead on, such as a file or an undeclared queue. */
        HANDED_OFF,
        /** In a key of the target's own, on the broker's server. A history has it as {@link Storage.Kept}. */
        STORED
    }

    enum Outage {
        /** Frozen, with its connections open. */
        PAUSED,
        /** Shut down, and refusing connections. */
        STOPPED
    }

    /** What a trigger's caller was told. */
    enum Reply {
        SUCCESS,
        /** That the work was not done. */
        REFUSAL,
        /** A failure that leaves it open, such as a timeout. */
        UNKNOWN
    }

    record Started(int instance) implements Event {}

    record Connected(int instance, String client) implements Event {}

    /**
     * The instance now reads one lane (partition) of a destination.
     *
     * @param deliveryLimit how often the broker itself redelivers before it gives up, or 0 for no limit
     */
    record Subscribed(int instance, String destination, int lane, boolean exclusive, int deliveryLimit)
            implements Event {}

    /** The broker answered the target with an error. */
    record Refused(int instance, String reason) implements Event {}

    record BecameReady(int instance) implements Event {}

    /** The instance is a member of its group, though it may have been given no lane. */
    record Joined(int instance) implements Event {}

    /** The broker takes work back from the instance after this long without a sign of life. */
    record Leased(int instance, String lease, long millis) implements Event {}

    /** The instance asked for more time: for these messages, or with none, for all that it has. */
    record LeaseRenewed(int instance, String lease, List<String> messages) implements Event {}

    /** Ackcheck itself got no CPU for this long, so the target may have had none either. */
    record MachineStalled(long millis) implements Event {}

    /** The instance printed faster than its lines could be read, so from then on only its effects were looked for. */
    record Flooded(int instance) implements Event {}

    /** SIGTERM was sent. */
    record Terminated(int instance) implements Event {}

    record BrokerInterrupted(Outage how) implements Event {}

    record BrokerRecovered(long awayMillis) implements Event {}

    /** A publish to a declared destination is kept from the broker, whichever message it carries. */
    record PublishWithheld(int instance, String destination) implements Event {}

    /** The tap kept a commit or a publish from the broker, and answered it with this error of the protocol. */
    record ErrorInjected(int instance, String request, String error) implements Event {}

    /** Every connection between the target and the broker was closed, and what the tap held for them dropped. */
    record ConnectionsCut() implements Event {}

    record Killed(int instance) implements Event {}

    record Exited(int instance, int code) implements Event {}

    record FastForwarded(int instance, String how) implements Event {}

    /** A wait of the broker's that was too long for the trial was cut short by this much, and keys with a lifetime aged with it. */
    record WaitSkipped(String how, long millis) implements Event {}

    record Sent(String message, int copy, Role role) implements Origin {}

    /** The target was asked, through its trigger, to publish the message. */
    record Triggered(String message, Role role) implements Origin {}

    record TriggerAnswered(String message, Reply reply, String detail) implements AboutMessage {}

    record Delivered(int instance, String message, int copy, String destination, boolean autoAck)
            implements AboutMessage {}

    record DeliveryWithheld(int instance, String message, boolean autoAck) implements AboutMessage {}

    record Acked(
            int instance,
            String message,
            String destination,
            @Nullable String group) implements AboutMessage {}

    record AckWithheld(int instance, String message) implements AboutMessage {}

    record Rejected(int instance, String message, String destination, boolean requeue) implements AboutMessage {}

    /** The target published something that carries the message's id. */
    record Published(int instance, String message, String destination) implements AboutMessage {}

    record EffectArrived(int instance, String message, String effect) implements AboutMessage {}

    record EffectHeld(int instance, String message, String effect) implements AboutMessage {}

    record EffectApplied(int instance, String message, String effect) implements AboutMessage {}

    /** The sink answered without applying, as it had applied the same call for {@code first}. */
    record EffectDeduplicated(int instance, String message, String effect, String first) implements AboutMessage {}

    /** The effect has applied, and its caller is kept waiting for the answer. */
    record AnswerHeld(int instance, String message, String effect) implements AboutMessage {}

    /** The effect has applied, and its caller's connection was closed with no answer. */
    record AnswerDropped(int instance, String message, String effect) implements AboutMessage {}

    /** With no fault, this message applies the effect this often, whatever the others do. */
    record Due(String message, String effect, int times) implements Remark {}

    record EffectFailed(int instance, String message, String effect) implements AboutMessage {}

    /** The caller hung up while the effect was held. */
    record EffectDiscarded(int instance, String message, String effect) implements AboutMessage {}

    /** What had applied is gone from its store again. */
    record EffectUndone(String message, String effect) implements AboutMessage {}

    /** A state has a new value, with the message's own id and key as placeholders. The first is from before the message. */
    record StateSeen(String message, String effect, String value) implements AboutMessage {}

    /**
     * The broker has stored a publish.
     *
     * @param identified whether it bears its effect's declared identity
     * @param digest of its body and headers
     */
    record EventSeen(String message, String effect, boolean identified, String digest) implements AboutMessage {}

    /** For the first time, a committed write to this table named the message. */
    record Stored(String message, String table) implements AboutMessage {}

    /**
     * The target looked through a table without naming a message, as one does that picks up work there.
     *
     * @param timed whether it looked for what is older than some time, as one does that takes over expired claims
     */
    record Polled(String table, boolean timed) implements Event {}

    /** The target updates or deletes rows of this table, as one does that ticks work off. */
    record Marked(String table) implements Event {}

    /** The instance has sent a statement: its first, or its first since a script began to watch. */
    record Queried(int instance) implements Event {}

    record CommitHeld(int instance) implements Event {}

    record RowsAre(List<String> effects) implements Remark {}

    record OutboxIs(List<String> tables) implements Remark {}

    /** The fault ends here: what was held is let go, or has died with its process. */
    record Released() implements Remark {}

    record ConnectorRestarted() implements Remark {}

    record RowsDeleted(String message, List<String> tables) implements Remark {}

    /** The message's rows were written again, with the values that they had. */
    record RowsUpdated(String message, List<String> tables) implements Remark {}

    record EffectLackedId(int instance, String effect, String sample) implements Event {}

    /**
     * A call that is no effect.
     *
     * @param stubbed false where it got a 404
     * @param remembers whether its stub answers differently once an effect has applied
     */
    record Called(int instance, String request, List<String> messages, boolean stubbed, boolean remembers)
            implements Event {
        public Called(int instance, String request, List<String> messages, boolean stubbed) {
            this(instance, request, messages, stubbed, false);
        }
    }

    /** A write for the message that is no declared effect has come to a tap: a commit, a Redis write, a call or a publish. */
    record StepTaken(int instance, String message, String step) implements AboutMessage {}

    /** Such a step is kept from its server; or, once it has applied, its answer is kept from the target. */
    record StepHeld(int instance, String message, String step, boolean applied) implements AboutMessage {}

    /** A line of output that is no effect, and that names the message or reports an error after a poison. */
    record Logged(int instance, String message, String line) implements AboutMessage {}

    /** Where a message was when the trial ended. */
    record Found(String message, Place place, String where) implements AboutMessage {}

    /** All had drained, the sentinel had completed, and nothing moved for {@code quietMillis}. */
    record Settled(long quietMillis) implements Event {}

    record Stalled(long quietMillis) implements Remark {}

    /** A wait has ended, after this long and for this reason. */
    record Waited(String what, WaitEnd end, long millis) implements Remark {}

    /** A fresh trial with as many good messages and no fault has ended. */
    record TwinFinished(boolean drained) implements Event {}

    /** The script found that the target lacks what the play is about. */
    record Withdrawn(String reason) implements Remark {}

    record Planned(String message, Schedule schedule) implements Remark {}

    record Struck(Fault fault) implements Remark {}

    /** The target finished the message without coming to this fault's step. */
    record Unreached(Fault fault) implements Remark {}

    /** The script could not go on. What was seen until then holds. */
    record GaveUp(Cause cause, String detail) implements Event {}

    /** Something was missed, so nothing in this history can be trusted. */
    record Spoiled(Cause cause, String detail) implements Event {}
}
