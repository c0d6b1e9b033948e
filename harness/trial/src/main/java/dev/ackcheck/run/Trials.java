package dev.ackcheck.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.TwinFinished;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.reports.HistoryFile;
import dev.ackcheck.scenarios.Brief;
import dev.ackcheck.scenarios.FaultFree;
import dev.ackcheck.scenarios.LocatingScript;
import dev.ackcheck.scenarios.Play;
import dev.ackcheck.scenarios.Stage;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.Focus;
import dev.ackcheck.trial.Trial;
import dev.ackcheck.trial.TrialPlan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays the trials of one target, and saves each history before anyone judges it. */
final class Trials {
    /** A finished trial. The path is relative to the results folder. */
    record Played(History history, String path, String lastOutput, String brokerVersion, double seconds) {}

    private final Run run;
    private final Target target;
    private final Map<Integer, Boolean> twinsDrained = new HashMap<>();

    private final Focus focus;
    private boolean ranJvm;

    Trials(Run run, Target target, Focus focus) {
        this.focus = focus;
        this.run = run;
        this.target = target;
    }

    Trials on(Focus subject) {
        return new Trials(run, target, subject);
    }

    Focus focus() {
        return focus;
    }

    boolean ranJvm() {
        return ranJvm;
    }

    Played recording(String name, Brief brief) {
        return save(play(
                name,
                terms(null, Plays.RECORDING, brief.effects()),
                brief,
                false,
                stage -> FaultFree.recording(stage, target.limits().drain())));
    }

    /** Returns the file with the target's output. */
    Path locating(String effect, Brief brief) {
        Played played = play(
                "locate-" + effect, terms(null, "locate", brief.effects()), brief, false, new LocatingScript(effect));
        return run.options().out().resolve(HistoryFile.outputOf(played.path()));
    }

    Played control(List<String> effects) {
        Duration patience = target.limits().settle().multipliedBy(3);
        Consumer<Stage> script =
                stage -> FaultFree.control(stage, target.limits().drain(), patience);
        return save(play(Plays.CONTROL, terms(null, Plays.CONTROL, effects(effects, Map.of())), null, false, script));
    }

    Played producerControl(List<String> effects) {
        Consumer<Stage> script = stage -> FaultFree.producerControl(
                stage, target.limits().drain(), target.limits().settle(), target.consumes() == null);
        return save(play(
                Plays.TRIGGER_CONTROL,
                terms(null, Plays.TRIGGER_CONTROL, effects(effects, Map.of())),
                null,
                false,
                script));
    }

    Played play(String name, Oracle oracle, Play.Scripted play, Brief brief, boolean repeatInRealTime) {
        Played played = play(name, terms(oracle, play.name(), brief.effects()), brief, repeatInRealTime, play.script());
        return save(played.history().has(Stalled.class) && !oracle.judgesProducer() ? withTwin(played, brief) : played);
    }

    private Played withTwin(Played stalled, Brief brief) {
        History history = stalled.history();
        boolean drained = twinsDrained.computeIfAbsent(
                history.sentAs(Role.GOOD, Role.SUBJECT).size(), count -> {
                    History twin = save(play(
                                    "twin-of-" + count,
                                    terms(null, "twin", brief.effects()),
                                    brief,
                                    false,
                                    stage -> FaultFree.twin(stage, count)))
                            .history();
                    return twin.has(Settled.class)
                            && !twin.has(Spoiled.class)
                            && twin.goodMessages().stream().allMatch(new Work(twin)::done);
                });
        List<Entry<?>> entries = new ArrayList<>(history.entries());
        entries.add(
                new Entry<>(entries.size() + 1L, entries.get(entries.size() - 1).millis(), new TwinFinished(drained)));
        return new Played(
                new History(history.terms(), entries),
                stalled.path(),
                stalled.lastOutput(),
                stalled.brokerVersion(),
                stalled.seconds());
    }

    private Played play(String name, Terms terms, @Nullable Brief brief, boolean realTime, Consumer<Stage> script) {
        String base = target.name() + "/" + name;
        String group = target.consumes() == null ? null : target.consumes().group();
        TrialPlan plan = new TrialPlan(
                target,
                terms,
                // No two trials share an id, in case the target remembers them somewhere of its own.
                UUID.nameUUIDFromBytes((run.options().seed() + "/" + base).getBytes(UTF_8))
                        .getLeastSignificantBits(),
                realTime || run.options().realTime(),
                group != null || brief == null ? group : brief.control().group(),
                brief == null ? Set.of() : brief.control().outlets(),
                brief == null ? target.limits().settle().multipliedBy(3) : brief.patience(),
                run.freshFile(HistoryFile.outputOf(base + ".jsonl")),
                run.input(),
                focus);
        return run.withBroker(target, terms.oracle() != null && Play.interruptsBroker(terms.oracle()), broker -> {
            run.tell(target.name() + ": " + name.replace('/', ' '));
            Instant began = Instant.now();
            Trial.Outcome outcome = Trial.play(plan, broker, script);
            ranJvm |= outcome.jvm();
            return new Played(
                    outcome.history(),
                    base + ".jsonl",
                    outcome.lastOutput(),
                    broker.version(),
                    Duration.between(began, Instant.now()).toMillis() / 1000.0);
        });
    }

    private Played save(Played played) {
        try {
            HistoryFile.write(played.history(), run.freshFile(played.path()));
            return played;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Terms terms(@Nullable Oracle oracle, String play, List<Terms.EffectTerms> effects) {
        return new Terms(target.name(), oracle, play, effects, target.limits().attempts(), target.critical());
    }

    List<Terms.EffectTerms> effects(Collection<String> names, Map<String, Integer> learnt) {
        return names.stream()
                .map(name -> {
                    Effect effect = requireNonNull(target.effects().get(name));
                    return new Terms.EffectTerms(
                            name,
                            Objects.requireNonNullElse(effect.expect(), learnt.getOrDefault(name, 0)),
                            effect instanceof Effect.Log);
                })
                .toList();
    }
}
