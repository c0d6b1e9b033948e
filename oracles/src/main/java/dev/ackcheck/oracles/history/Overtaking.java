package dev.ackcheck.oracles.history;

import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.OutboxIs;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Queried;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import java.util.List;
import java.util.Optional;

/**
 * How far a second event has got while the first is held. A relay that had no turn in that time was not tested.
 *
 * @param history up to the release of the first
 */
public record Overtaking(History history, String second) {
    public boolean committed() {
        return sinceCommit().isPresent();
    }

    /** Whether the relay has sent it, or has looked at the outbox since it was there to see. */
    public boolean relayHadItsTurn() {
        return history.has(EffectArrived.class, second)
                || sinceCommit().stream()
                        .flatMap(since -> since.events(Polled.class))
                        .anyMatch(look -> outbox().contains(look.table()));
    }

    /** Whether it was sent, or a further relay has since used the database, if only to learn that another has the lead. */
    public boolean rivalHadItsTurn() {
        List<Integer> rivals = history.since(Event.Origin.class)
                .events(Started.class)
                .map(Started::instance)
                .filter(instance -> history.events(EffectHeld.class).noneMatch(held -> held.instance() == instance))
                .toList();
        return history.has(EffectArrived.class, second)
                || sinceCommit().stream()
                        .flatMap(since -> since.events(Queried.class))
                        .anyMatch(query -> rivals.contains(query.instance()));
    }

    /** A caller may be answered before its commit, so the answer counts only where the tap sees no outbox rows. */
    private Optional<History> sinceCommit() {
        List<Entry<Stored>> rows = history.entries(Stored.class)
                .filter(row -> outbox().contains(row.event().table()))
                .toList();
        return (rows.isEmpty()
                        ? history.entries(TriggerAnswered.class, second).map(Entry::seq)
                        : rows.stream()
                                .filter(row -> row.event().message().equals(second))
                                .map(Entry::seq))
                .findFirst()
                .map(history::after);
    }

    private List<String> outbox() {
        return history.first(OutboxIs.class).orElseThrow().tables();
    }
}
