package dev.ackcheck.trial.stores;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectUndone;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.sinks.Attribution;
import dev.ackcheck.trial.sinks.EffectKey;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Turns what a store holds now into the events that led there. */
final class Counts {
    private static final int MOST_PER_MESSAGE = 10_000;

    private final Journal journal;
    private final Attribution attribution;
    private final Map<EffectKey, Long> last = new ConcurrentHashMap<>();

    Counts(Journal journal, Attribution attribution) {
        this.journal = journal;
        this.attribution = attribution;
    }

    boolean anonymous(String effect) {
        return attribution.anonymous().contains(effect);
    }

    /**
     * The first count of a key is where it starts from.
     *
     * @param ownDoing whether the target has just written for this message, so that a fall is part of its work
     */
    synchronized void seen(int instance, EffectKey key, long count, boolean ownDoing) {
        Long before = last.put(anonymous(key.effect()) ? new EffectKey("", key.effect()) : key, count);
        long change = before == null ? 0 : count - before;
        if (change > MOST_PER_MESSAGE) {
            spoil(key.effect(), "rose by " + change + " at once. It must count applications, and not sum them");
        } else if (change < 0 && (!ownDoing || anonymous(key.effect()))) {
            spoil(
                    key.effect(),
                    "fell, by no write for its message. If the target drops its schema at each start, turn that off; otherwise count rows that stay");
        } else {
            for (long i = 0; i < change; i++) {
                List<EffectKey> owners =
                        attribution.keys(key.effect(), List.of(key.message())).toList();
                owners.forEach(owner -> journal.add(new EffectApplied(instance, owner.message(), owner.effect())));
            }
            for (long i = change; i < 0; i++) {
                journal.add(new EffectUndone(key.message(), key.effect()));
            }
        }
    }

    long last(EffectKey key) {
        return last.getOrDefault(key, 0L);
    }

    void spoil(String effect, String what) {
        journal.add(new Spoiled(Cause.EFFECT_NOT_MATCHED, "The count of \"" + effect + "\" " + what + "."));
    }
}
