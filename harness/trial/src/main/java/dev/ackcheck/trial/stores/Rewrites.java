package dev.ackcheck.trial.stores;

import dev.ackcheck.oracles.history.Storage.Rewritten;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.sinks.EffectKey;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Notes a commit that changed a row for a message whose effect had applied, and left its count as it was. */
final class Rewrites {
    private final Set<String> effects;
    private final Counts counts;
    private final Journal journal;
    // The part of each count that earlier commits explain. The last count will not do: a sweep may have seen this one.
    private final Map<EffectKey, Long> explained = new ConcurrentHashMap<>();

    Rewrites(Set<String> effects, Counts counts, Journal journal) {
        this.effects = effects;
        this.counts = counts;
        this.journal = journal;
    }

    /** A commit for the message is on its way, and no other is. */
    void beforeCommits(String message) {
        for (String effect : effects) {
            EffectKey key = new EffectKey(message, effect);
            explained.put(key, counts.last(key));
        }
    }

    /** A commit that changed a row has been counted. Where others overlap it, part of a rise may be theirs. */
    void counted(EffectKey key, boolean overlapped) {
        Long before = explained.get(key);
        if (before == null) {
            return;
        }
        long now = counts.last(key);
        if (before >= 1 && now == before) {
            journal.add(new Rewritten(key.message(), key.effect()));
        }
        explained.put(key, overlapped ? Math.min(now, before + 1) : now);
    }
}
