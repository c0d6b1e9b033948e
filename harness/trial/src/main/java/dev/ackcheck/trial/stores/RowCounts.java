package dev.ackcheck.trial.stores;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.history.Event.StateSeen;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.oracles.schedule.StatePath;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.QueryFailure;
import dev.ackcheck.trial.journal.Digest;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.sinks.EffectKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Runs the queries of {@code sql} and {@code state} effects, on committed state. */
final class RowCounts {
    private static final Pattern COUNT = Pattern.compile("|-?\\d{1,15}");
    private static final int VALUE_LIMIT = 500;

    private final String store;
    private final Map<String, Effect.Rows> effects;
    private final Journal journal;
    private final Messages messages;
    private final Counts counts;
    private final Function<String, Course> courseOf;
    private final Map<EffectKey, List<String>> states = new HashMap<>();

    /** {@code courseOf} says what a message is known to do with no fault. */
    RowCounts(
            String store,
            Map<String, Effect.Rows> effects,
            Journal journal,
            Messages messages,
            Counts counts,
            Function<String, Course> courseOf) {
        this.store = store;
        this.effects = effects;
        this.journal = journal;
        this.messages = messages;
        this.counts = counts;
        this.courseOf = courseOf;
    }

    /** {@code ownDoing} is asked only after the query, since a commit may land just before it. */
    synchronized void count(Database database, int instance, String message, BooleanSupplier ownDoing) {
        effects.forEach((name, effect) -> {
            try {
                String value = database.query(effect.query(), messages.values(message)).stream()
                        .map(row -> row.stream()
                                .map(cell -> Objects.requireNonNullElse(cell, ""))
                                .collect(joining(", ")))
                        .collect(joining("; "));
                EffectKey key = new EffectKey(message, name);
                Optional<String> first = messages.firstVersionOf(message);
                if (effect.state() && first.isPresent()) {
                    see(new EffectKey(first.get(), name), withVersions(value));
                } else if (effect.state()) {
                    counts.seen(instance, key, applications(key, value), ownDoing.getAsBoolean());
                } else if (COUNT.matcher(value).matches()) {
                    counts.seen(instance, key, value.isEmpty() ? 0 : Long.parseLong(value), ownDoing.getAsBoolean());
                } else {
                    counts.spoil(name, "is not one whole number. Select count(*), or declare it as a state");
                }
            } catch (QueryFailure e) {
                counts.spoil(
                        name,
                        "cannot be read: " + e.getMessage()
                                + (e.wrongType()
                                        ? ". Set id-format to uuid or number"
                                        : ". Check its query and " + store
                                                + ".schema, and that the target does not drop its tables"));
            }
        });
    }

    /** So that the states of two keys can be compared. */
    private String withVersions(String value) {
        return messages.namedIn(value).stream()
                .reduce(
                        value,
                        (text, id) -> text.replace(
                                id, "the id of version " + messages.values(id).get("seq")));
    }

    /** Returns the values so far. */
    private List<String> see(EffectKey key, String found) {
        Map<String, String> own = messages.values(key.message());
        String whole =
                found.replace(requireNonNull(own.get("id")), "${id}").replace(requireNonNull(own.get("key")), "${key}");
        String value =
                whole.length() <= VALUE_LIMIT ? whole : whole.substring(0, VALUE_LIMIT) + "... " + Digest.of(whole);
        List<String> seen = states.computeIfAbsent(key, first -> new ArrayList<>());
        if (seen.isEmpty() || !seen.get(seen.size() - 1).equals(value)) {
            seen.add(value);
            journal.add(new StateSeen(key.message(), key.effect(), value));
        }
        return seen;
    }

    private int applications(EffectKey key, String found) {
        List<String> seen = see(key, found);
        String value = seen.get(seen.size() - 1);
        StatePath usual = courseOf.apply(key.message()).states().get(key.effect());
        if (usual == null) {
            return value.equals(seen.get(0)) ? 0 : 1;
        }
        return usual.applications(value, seen.contains(usual.end()));
    }
}
