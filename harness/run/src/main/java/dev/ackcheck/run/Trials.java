package dev.ackcheck.run;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.TwinFinished;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.reports.HistoryFile;
import dev.ackcheck.scenarios.FaultFree;
import dev.ackcheck.scenarios.LocatingScript;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.scenarios.Scenario;
import dev.ackcheck.scenarios.ScoutingScript;
import dev.ackcheck.scenarios.Stage;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.Focus;
import dev.ackcheck.trial.TrialPlan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The kinds of trial of one target, on one version of its broker and one of its queues. Several may run at once. */
final class Trials {
    /** A finished trial. The path is relative to the results folder. */
    record Played(History history, String path, String lastOutput, String brokerVersion, double seconds) {}

    private final Run run;
    private final Target target;
    private final Map<List<Object>, Boolean> twinsDrained = new HashMap<>();
    private final Variant variant;
    private final Staging staging;
    private final Focus focus;
    private final Set<String> anonymous;

    Trials(Run run, Target target, Variant variant, Claims claims) {
        this(
                run,
                target,
                variant,
                new Staging(run, target, claims),
                Focus.NONE,
                new CopyOnWriteArraySet<>(
                        target.effectsOf(effect -> effect instanceof Effect.Rows rows && !rows.bound())));
    }

    private Trials(Run run, Target target, Variant variant, Staging staging, Focus focus, Set<String> anonymous) {
        this.variant = variant;
        this.staging = staging;
        this.anonymous = anonymous;
        this.focus = focus;
        this.run = run;
        this.target = target;
    }

    Trials on(Focus subject) {
        return new Trials(run, target, variant, staging, subject, anonymous);
    }

    Target target() {
        return target;
    }

    Variant variant() {
        return variant;
    }

    /** The effects that carry no id. A control adds those that it finds. */
    Set<String> anonymous() {
        return anonymous;
    }

    Focus focus() {
        return focus;
    }

    boolean ranJvm() {
        return staging.ranJvm();
    }

    TrialTerms terms() {
        return new TrialTerms(target, run.options().quick());
    }

    Played recording(String name, Profile profile) {
        return play(
                name,
                terms().withNoFault(Play.Kind.RECORDING.play(), profile.effects()),
                profile,
                FaultFree::recording);
    }

    /** Returns the file with the target's output. */
    Path locating(String effect, Profile profile) {
        Play play = Play.Kind.LOCATE.at(effect);
        Played played =
                play(play.name(), terms().withNoFault(play, profile.effects()), profile, new LocatingScript(effect));
        return run.options().out().resolve(HistoryFile.outputOf(played.path()));
    }

    Played control(List<String> effects) {
        return control(Play.Kind.CONTROL.word(), effects);
    }

    Played control(String name, List<String> effects) {
        return first(
                name,
                Play.Kind.CONTROL,
                effects,
                stage -> FaultFree.control(stage, !Collections.disjoint(effects, anonymous)));
    }

    Played scouting() {
        return first(
                Play.Kind.SCOUTING,
                target.effects().keySet(),
                new ScoutingScript(target.queue(), target.limits().settle(), target.consumes() == null));
    }

    Played producerControl(Play.Kind kind, List<String> effects) {
        return first(kind, effects, stage -> FaultFree.producerControl(stage, target.consumes() == null));
    }

    Played changeControl() {
        return first(Play.Kind.CHANGE_CONTROL, target.effects().keySet(), FaultFree::changes);
    }

    private Played first(Play.Kind kind, Collection<String> effects, Consumer<Stage> script) {
        return first(kind.word(), kind, effects, script);
    }

    /** A trial of a target of which nothing has been learnt yet. */
    private Played first(String name, Play.Kind kind, Collection<String> effects, Consumer<Stage> script) {
        return play(
                name, terms().withNoFault(kind.play(), terms().effects(effects, Map.of(), List.of())), null, script);
    }

    Played play(
            String name,
            Oracle oracle,
            Scenario.Scripted scenario,
            Profile profile,
            Pace pace,
            boolean realTime,
            BooleanSupplier wanted) {
        Terms terms = terms().of(oracle, scenario.play(), profile.effects(), pace);
        Played played = staging.play(
                new Staging.Order(
                        variant.folder() + name,
                        terms,
                        known(terms, profile),
                        focus,
                        realTime,
                        scenario.script(),
                        wanted),
                false);
        History history = played.history();
        return history.has(Stalled.class)
                        && !(pace == Pace.PROVISIONAL && history.cutShort())
                        && !oracle.aboutCalls()
                        && (!profile.layout().triggered() || oracle == Oracle.V302)
                ? save(withTwin(played, profile))
                : played;
    }

    private Played withTwin(Played stalled, Profile profile) {
        History history = stalled.history();
        List<Entry<?>> entries = new ArrayList<>(history.entries());
        entries.add(new Entry<>(
                entries.size() + 1L,
                history.lastMillis(),
                new TwinFinished(
                        twinDrains(history.sentAs(Role.GOOD, Role.SUBJECT).size(), profile))));
        return new Played(
                new History(history.terms(), entries),
                stalled.path(),
                stalled.lastOutput(),
                stalled.brokerVersion(),
                stalled.seconds());
    }

    private synchronized boolean twinDrains(int count, Profile profile) {
        boolean triggered = profile.layout().triggered();
        return twinsDrained.computeIfAbsent(List.of(triggered, count), key -> {
            History twin = play(
                            (triggered ? "change-" : "") + "twin-of-" + count,
                            terms().withNoFault(Play.Kind.TWIN.play(), profile.effects()),
                            profile,
                            stage -> FaultFree.twin(stage, count, triggered))
                    .history();
            return twin.has(Settled.class)
                    && !twin.has(Spoiled.class)
                    && twin.goodMessages().stream().allMatch(new Work(twin)::done);
        });
    }

    private Played play(String name, Terms terms, @Nullable Profile profile, Consumer<Stage> script) {
        return staging.play(
                new Staging.Order(
                        variant.folder() + name, terms, known(terms, profile), focus, false, script, () -> true),
                profile == null);
    }

    private TrialPlan.Known known(Terms terms, @Nullable Profile profile) {
        String group = target.consumes() == null ? null : target.consumes().group();
        Set<String> nameless = terms.effects().stream()
                .map(Terms.EffectTerms::name)
                .filter(anonymous::contains)
                .collect(Collectors.toSet());
        return profile == null
                ? new TrialPlan.Known(
                        target.consumes() == null || !terms.play().is(Play.Kind.CONTROL, Play.Kind.SCOUTING),
                        nameless,
                        group,
                        Set.of(),
                        terms().limits(),
                        Course.UNKNOWN)
                : new TrialPlan.Known(
                        profile.layout().triggered(),
                        nameless,
                        group == null ? profile.control().group() : group,
                        profile.control().outlets(),
                        profile.limits(),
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
}
