package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Setups;
import java.util.List;
import java.util.Set;

/**
 * How a target's effects and stores are arranged.
 *
 * @param triggered whether its messages enter by the trigger
 * @param anonymous the effects that carry no id, so that messages must go one at a time
 * @param rows the effects in the database
 * @param events the effects that are publishes
 * @param inbox the tables, declared or seen; the outbox likewise
 * @param captured the tables that Debezium reads
 * @param otherCalls the calls that this control does not judge, such as those of a consumer beside a trigger
 */
public record Layout(
        boolean triggered,
        Set<String> anonymous,
        List<String> rows,
        List<String> events,
        List<String> inbox,
        List<String> outbox,
        List<String> captured,
        List<String> otherCalls,
        Setups setup,
        Set<Trait> traits) {
    public enum Trait {
        /** The consumer joins a group that shares out lanes. */
        GROUP_MEMBER,
        /** The consumer is one method, under Ackcheck's own loop. */
        HANDLER,
        /** A process of the target's keeps running between messages. */
        LIVES_ON,
        /** The tap can answer with the broker's own errors. */
        REFUSALS,
        /** A message says when it is due. */
        DUE_TIME,
        /** Debezium sends each row's updates. */
        UPDATES,
        /** Debezium's outbox router passes inserts alone. */
        OUTBOX_ROUTER,
        REDIS,
        /** Its messages are in a schema registry's framing. */
        SCHEMA,
        INBOX_EXPIRES,
        /** The trigger writes past the tap. */
        SQL_TRIGGER,
        KEYED_TRIGGER,
        /** Several of whatever runs the relay can run at once. */
        RELAY_MULTIPLIES
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
