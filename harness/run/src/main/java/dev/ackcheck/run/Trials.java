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
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.reports.HistoryFile;
import dev.ackcheck.reports.HistoryWriter;
import dev.ackcheck.scenarios.FaultFree;
import dev.ackcheck.scenarios.LocatingScript;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.scenarios.Scenario;
import dev.ackcheck.scenarios.ScoutingScript;
import dev.ackcheck.scenarios.Stage;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.Focus;
import dev.ackcheck.trial.Trial;
import dev.ackcheck.trial.TrialPlan;
import dev.ackcheck.trial.journal.Journal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plays the trials of one target, and saves each history before anyone judges it. */
final class Trials {
    /** A finished trial. The path is relative to the results folder. */
    record Played(History history, String path, String lastOutput, String brokerVersion, double seconds) {}

    private final Run run;
    private final Target target;
    private final Map<List<Object>, Boolean> twinsDrained = new HashMap<>();

    private final @Nullable String version;
    private final Focus focus;
    private final Set<String> anonymous;
    private boolean ranJvm;

    /** The version is null unless the target file lists several. */
    Trials(Run run, Target target, @Nullable String version) {
        this(
                run,
                target,
                version,
                Focus.NONE,
                new HashSet<>(target.effectsOf(effect -> effect instanceof Effect.Rows rows && !rows.bound())));
    }

    private Trials(Run run, Target target, @Nullable String version, Focus focus, Set<String> anonymous) {
        this.version = version;
        this.anonymous = anonymous;
        this.focus = focus;
        this.run = run;
        this.target = target;
    }

    Trials on(Focus subject) {
        return new Trials(run, target, version, subject, anonymous);
    }

    @Nullable
    String version() {
        return version;
    }

    /** The effects that carry no id. A control adds those that it finds. */
    Set<String> anonymous() {
        return anonymous;
    }

    Focus focus() {
        return focus;
    }

    boolean ranJvm() {
        return ranJvm;
    }

    Played recording(String name, Profile profile) {
        return play(
                name,
                terms(null, Plays.RECORDING, profile.effects()),
                profile,
                false,
                stage -> FaultFree.recording(stage, target.limits().drain()));
    }

    /** Returns the file with the target's output. */
    Path locating(String effect, Profile profile) {
        Played played = play(
                "locate-" + effect,
                terms(null, "locate", profile.effects()),
                profile,
                false,
                new LocatingScript(effect));
        return run.options().out().resolve(HistoryFile.outputOf(played.path()));
    }

    Played control(List<String> effects) {
        Duration patience = target.limits().settle().multipliedBy(3);
        Consumer<Stage> script = stage ->
                FaultFree.control(stage, target.limits().drain(), patience, !Collections.disjoint(effects, anonymous));
        return play(
                Plays.CONTROL, terms(null, Plays.CONTROL, effects(effects, Map.of(), List.of())), null, false, script);
    }

    Played scouting() {
        return play(
                Plays.SCOUTING,
                terms(null, Plays.SCOUTING, effects(target.effects().keySet(), Map.of(), List.of())),
                null,
                false,
                new ScoutingScript(target.queue(), target.limits().settle()));
    }

    Played producerControl(String name, List<String> effects) {
        Consumer<Stage> script = stage -> FaultFree.producerControl(
                stage, target.limits().drain(), target.limits().settle(), target.consumes() == null);
        return play(name, terms(null, name, effects(effects, Map.of(), List.of())), null, false, script);
    }

    Played changeControl() {
        Terms terms = terms(null, Plays.CHANGE_CONTROL, effects(target.effects().keySet(), Map.of(), List.of()));
        return play(
                Plays.CHANGE_CONTROL,
                terms,
                null,
                false,
                stage -> FaultFree.changes(stage, target.limits().drain()));
    }

    Played play(String name, Oracle oracle, Scenario.Scripted play, Profile profile, boolean repeatInRealTime) {
        Played played =
                play(name, terms(oracle, play.name(), profile.effects()), profile, repeatInRealTime, play.script());
        return played.history().has(Stalled.class)
                        && !oracle.aboutCalls()
                        && (!profile.layout().triggered() || oracle == Oracle.V302)
                ? save(withTwin(played, profile))
                : played;
    }

    private Played withTwin(Played stalled, Profile profile) {
        History history = stalled.history();
        int count = history.sentAs(Role.GOOD, Role.SUBJECT).size();
        boolean drained = twinsDrained.computeIfAbsent(List.of(profile.layout().triggered(), count), key -> {
            History twin = play(
                            (profile.layout().triggered() ? "change-" : "") + "twin-of-" + count,
                            terms(null, "twin", profile.effects()),
                            profile,
                            false,
                            stage -> FaultFree.twin(
                                    stage, count, profile.layout().triggered()))
                    .history();
            return twin.has(Settled.class)
                    && !twin.has(Spoiled.class)
                    && twin.goodMessages().stream().allMatch(new Work(twin)::done);
        });
        List<Entry<?>> entries = new ArrayList<>(history.entries());
        entries.add(new Entry<>(entries.size() + 1L, history.lastMillis(), new TwinFinished(drained)));
        return new Played(
                new History(history.terms(), entries),
                stalled.path(),
                stalled.lastOutput(),
                stalled.brokerVersion(),
                stalled.seconds());
    }

    private Played play(String name, Terms terms, @Nullable Profile profile, boolean realTime, Consumer<Stage> script) {
        String base = target.name() + "/" + (version == null ? "" : "on-" + version + "/") + name;

        TrialPlan plan = new TrialPlan(
                target,
                terms,
                // No two trials share an id, in case the target remembers them somewhere of its own.
                UUID.nameUUIDFromBytes((run.options().seed() + "/" + base).getBytes(UTF_8))
                        .getLeastSignificantBits(),
                realTime || run.options().realTime(),
                known(terms, profile),
                run.freshFile(HistoryFile.outputOf(base + ".jsonl")),
                run.input(),
                focus);
        return run.withServers(target, terms.oracle() != null && Scenario.interruptsBroker(terms.oracle()), servers -> {
            String step = target.name() + ": " + name.replace('/', ' ');
            run.tell(step);
            Instant began = Instant.now();
            Trial.Outcome outcome = written(base + ".jsonl", terms, files -> Trial.play(plan, servers, files, script));
            ranJvm |= outcome.jvm();
            long millis = Duration.between(began, Instant.now()).toMillis();
            run.sheet().trial(step, outcome.history(), millis);
            return new Played(
                    outcome.history(),
                    base + ".jsonl",
                    outcome.lastOutput(),
                    servers.broker().version(),
                    millis / 1000.0);
        });
    }

    private Trial.Outcome written(String path, Terms terms, Function<Journal.Transcript, Trial.Outcome> trial) {
        try (HistoryWriter history = new HistoryWriter(run.freshFile(path), terms);
                HistoryWriter filler = new HistoryWriter(run.freshFile(HistoryFile.fillerOf(path)), terms)) {
            history.open();
            return trial.apply(new Journal.Transcript(history, filler));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private TrialPlan.Known known(Terms terms, @Nullable Profile profile) {
        String group = target.consumes() == null ? null : target.consumes().group();
        Set<String> nameless = terms.effects().stream()
                .map(Terms.EffectTerms::name)
                .filter(anonymous::contains)
                .collect(Collectors.toSet());
        return profile == null
                ? new TrialPlan.Known(
                        !Set.of(Plays.CONTROL, Plays.SCOUTING).contains(terms.play()),
                        nameless,
                        group,
                        Set.of(),
                        target.limits().settle().multipliedBy(3),
                        Course.UNKNOWN)
                : new TrialPlan.Known(
                        profile.layout().triggered(),
                        nameless,
                        group == null ? profile.control().group() : group,
                        profile.control().outlets(),
                        profile.patience(),
                        profile.course());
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

    List<Terms.EffectTerms> effects(Collection<String> names, Map<String, Integer> learnt, List<String> unholdable) {
        return names.stream()
                .map(name -> {
                    Effect effect = requireNonNull(target.effects().get(name));
                    return new Terms.EffectTerms(
                            name,
                            Objects.requireNonNullElse(effect.expect(), learnt.getOrDefault(name, 0)),
                            effect instanceof Effect.Log
                                    || effect instanceof Effect.Counted
                                    || unholdable.contains(name));
                })
                .toList();
    }
}
