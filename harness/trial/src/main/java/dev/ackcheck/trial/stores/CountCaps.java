package dev.ackcheck.trial.stores;

import dev.ackcheck.oracles.history.Storage.CountCapped;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.QueryFailure;
import dev.ackcheck.trial.journal.Journal;
import java.util.LinkedHashMap;
import java.util.Map;

/** Notes, once each, the effects whose query can never count past one. */
final class CountCaps {
    private final Map<String, String> unproved;
    private final Journal journal;

    CountCaps(Map<String, String> queriesByEffect, Journal journal) {
        unproved = new LinkedHashMap<>(queriesByEffect);
        this.journal = journal;
    }

    synchronized void look(Database database) {
        Map.copyOf(unproved).forEach((effect, query) -> {
            try {
                database.countCap(query).ifPresent(reason -> {
                    unproved.remove(effect);
                    journal.add(new CountCapped(effect, reason));
                });
            } catch (QueryFailure e) {
                // The effect's own query fails too, and that spoils the trial with the better message.
            }
        });
    }
}
