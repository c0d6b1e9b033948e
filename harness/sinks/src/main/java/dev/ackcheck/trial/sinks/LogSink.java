package dev.ackcheck.trial.sinks;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.TextPattern;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Watches the target's output for {@code log} effects. It can only observe. */
public final class LogSink {
    private static final int SAMPLE_LIMIT = 240;
    private static final int MOST_PER_MESSAGE = 10_000;
    private static final Pattern COMPLAINT =
            Pattern.compile("(?i)error|exception|warn|fail|invalid|malformed|unexpected");

    private final Map<String, TextPattern> patterns = new LinkedHashMap<>();
    private final Journal journal;
    private final Messages messages;
    private final Attribution attribution;
    private final Complaints complaints;
    private final Set<String> noted = new HashSet<>();
    private final Map<EffectKey, Integer> applied = new HashMap<>();

    LogSink(
            Map<String, Effect> effects,
            Journal journal,
            Messages messages,
            Attribution attribution,
            Complaints complaints) {
        this.complaints = complaints;
        this.attribution = attribution;
        this.journal = journal;
        this.messages = messages;
        effects.forEach((name, effect) -> {
            if (effect instanceof Effect.Log log) {
                patterns.put(name, log.line());
            }
        });
    }

    public boolean isEffect(String line) {
        for (TextPattern pattern : patterns.values()) {
            if (pattern.matchesPartOf(line)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the verdict could rest on a line that went unread. V304 asks whether the target said anything of a failure. */
    public boolean misses(boolean otherLinesUnread, boolean effectsUnread) {
        return (effectsUnread && !patterns.isEmpty())
                || (otherLinesUnread && journal.terms().oracle() == Oracle.V304);
    }

    public synchronized void line(int instance, String line) {
        List<String> named = messages.namedIn(line);
        Set<String> unexplained = new LinkedHashSet<>(named);
        patterns.forEach((effect, pattern) -> {
            List<String> owners = pattern.matchesPartOf(line) ? attribution.owners(effect, named) : List.of();
            for (String message : owners) {
                if (pattern.forId(message).matchesPartOf(line)) {
                    apply(instance, message, effect);
                    unexplained.remove(message);
                }
            }
            if (owners.isEmpty() && pattern.matchesPartOf(line) && noted.add("effect " + effect)) {
                journal.add(new EffectLackedId(instance, effect, sample(line)));
            }
        });
        if (named.isEmpty() || !unexplained.isEmpty()) {
            complaints.said(line, named);
        }
        // A parse error seldom quotes the message.
        if (!noted.containsAll(messages.poisons()) && COMPLAINT.matcher(line).find()) {
            unexplained.addAll(messages.poisons());
        }
        unexplained.stream()
                .filter(noted::add)
                .forEach(message -> journal.add(new Logged(instance, message, sample(line))));
    }

    private void apply(int instance, String message, String effect) {
        int times =
                messages.fillerNumber(message) < 0 ? applied.merge(new EffectKey(message, effect), 1, Integer::sum) : 0;
        if (times <= MOST_PER_MESSAGE) {
            journal.add(new EffectApplied(instance, message, effect));
        } else if (times == MOST_PER_MESSAGE + 1) {
            journal.add(new Spoiled(
                    Cause.EFFECT_COUNT_OFF,
                    "The target printed \"" + effect + "\" more than " + MOST_PER_MESSAGE
                            + " times for one message, which is more than is counted. Narrow its pattern."));
        }
    }

    static String sample(String text) {
        return text.substring(0, Math.min(text.length(), SAMPLE_LIMIT));
    }
}
