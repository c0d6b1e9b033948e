package dev.ackcheck.trial.stores;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.trial.process.Commands;
import dev.ackcheck.trial.process.Environment;
import dev.ackcheck.trial.sinks.EffectKey;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs the programs of {@code command} effects. They are slow, so each look is at one message that may have changed. */
final class CommandSink {
    private static final long INTERVAL_MILLIS = 100;
    private static final Pattern COUNT = Pattern.compile("\\d{1,15}");

    private final Map<String, Effect.Counted> effects = new LinkedHashMap<>();
    private final TrialStores.Setting setting;
    private final Counts counts;
    private final Supplier<Environment> environment;
    private final Map<String, Long> lookedAt = new LinkedHashMap<>();
    private @Nullable String stranger;

    CommandSink(TrialStores.Setting setting, Counts counts, Supplier<Environment> environment) {
        this.setting = setting;
        this.counts = counts;
        this.environment = environment;
        setting.journal().history().terms().effects().forEach(judged -> {
            if (setting.target().effects().get(judged.name()) instanceof Effect.Counted effect) {
                effects.put(judged.name(), effect);
            }
        });
    }

    /** A new id has nothing yet, which spares a run of the program; an incident's id is not new. */
    void beforeEntry(String message) {
        if (effects.isEmpty() || lookedAt.putIfAbsent(message, 0L) != null) {
            return;
        }
        if (stranger == null) {
            stranger = setting.messages().wellFormed(Role.GOOD);
            effects.forEach((name, effect) -> look(name, effect, requireNonNull(stranger)));
        }
        effects.forEach((name, effect) -> {
            if (setting.messages().isIncident(message)) {
                look(name, effect, message);
            } else if (!counts.anonymous(name)) {
                counts.seen(0, new EffectKey(message, name), 0, false);
            }
        });
    }

    void lookIfDue() {
        if (lookedAt.isEmpty()) {
            return;
        }
        History history = setting.journal().history();
        Work work = new Work(history);
        Set<String> inHand =
                history.events(Delivered.class).map(Delivered::message).collect(Collectors.toSet());
        lookedAt.entrySet().stream()
                .filter(looked -> inHand.contains(looked.getKey()) && !work.done(looked.getKey()))
                .min(Map.Entry.comparingByValue())
                .filter(looked -> setting.journal().millis() - looked.getValue() >= INTERVAL_MILLIS)
                .ifPresent(looked -> look(looked.getKey()));
    }

    /** A repeat shows only here. So does a program that counts for every id alike. */
    void lookAtAll() {
        lookedAt.keySet().forEach(this::look);
        String unsent = stranger;
        effects.forEach((name, effect) -> {
            if (unsent != null
                    && !counts.anonymous(name)
                    && run(name, effect, unsent).orElse(0) > 0) {
                setting.journal().add(new EffectLackedId(0, name, "a count for an id that was never sent"));
                counts.spoil(name, "does not depend on ACKCHECK_ID");
            }
        });
    }

    private void look(String message) {
        effects.forEach((name, effect) -> look(name, effect, message));
        lookedAt.put(message, setting.journal().millis());
    }

    private void look(String name, Effect.Counted effect, String message) {
        run(name, effect, message).ifPresent(count -> counts.seen(0, new EffectKey(message, name), count, false));
    }

    private OptionalLong run(String name, Effect.Counted effect, String message) {
        try {
            String output = Commands.count(
                    setting.target(),
                    "effects." + name,
                    effect.command(),
                    environment.get(),
                    setting.messages().values(message));
            String last = output.substring(output.lastIndexOf('\n') + 1).strip();
            if (COUNT.matcher(last).matches()) {
                return OptionalLong.of(Long.parseLong(last));
            }
            counts.spoil(name, "is \"" + last + "\". Its command must print a whole number as its last line");
        } catch (Obstacle e) {
            setting.journal().add(new Spoiled(e.reason(), String.valueOf(e.getMessage())));
        }
        return OptionalLong.empty();
    }
}
