package dev.ackcheck.trial.sinks;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Callee.BudgetPassed;
import dev.ackcheck.oracles.history.Callee.SpeaksGrpc;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.spec.Deadline;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Deadlines;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Decides what each call is, and whether it applies, as the real service would. */
public final class HttpEffects {

    private record Match(String name, Effect.Http effect, List<String> owners) {}

    private final Target target;
    private final Journal journal;
    private final Messages messages;
    private final Gates gates;
    private final Attribution attribution;
    private final Reactions reactions;
    private final Stubs stubs;
    private final Map<List<String>, List<String>> appliedFor = new HashMap<>();
    private final Set<EffectKey> upserted = new HashSet<>();
    private final Set<Event> noted = new HashSet<>();

    HttpEffects(
            Target target,
            Journal journal,
            Messages messages,
            Gates gates,
            Attribution attribution,
            Reactions reactions) {
        this.reactions = reactions;
        this.gates = gates;
        this.attribution = attribution;
        this.target = target;
        this.journal = journal;
        this.messages = messages;
        stubs = new Stubs(target.http().stubs(), journal, messages, gates, this::noteOnce);
    }

    Outcome arrive(Call call) {
        List<String> named = messages.namedIn(call.text());
        List<Match> matches = new ArrayList<>();
        target.effects().forEach((name, effect) -> {
            if (effect instanceof Effect.Http http && http.request().matches(call.method(), call.uri())) {
                matches.add(new Match(name, http, attribution.owners(name, named)));
            }
        });
        if (matches.isEmpty()) {
            return stubs.arrive(call);
        }
        int instance = call.instance();
        List<EffectKey> keys = matches.stream()
                .flatMap(match -> EffectKey.of(match.owners(), match.name()))
                .toList();
        matches.stream()
                .filter(match -> match.owners().isEmpty())
                .forEach(match -> noteOnce(new EffectLackedId(instance, match.name(), call.route())));
        gates.arrived(instance, keys);
        matches.forEach(match -> noteProtocol(call, match));
        Supplier<Answer> serve = () -> {
            matches.forEach(match -> apply(call, match, match.owners()));
            return Answer.of(
                    matches.get(0).effect().respond(), messages, matches.get(0).owners());
        };
        Optional<Outcome> fault = reactions
                .to(new Reactions.Arrival(call, keys, serve))
                .or(() -> gates.fails(instance, keys)
                        ? Optional.of(Answer.error(500, Reactions.REASON))
                        : Optional.empty());
        if (fault.isPresent()) {
            // What the target calls after a failure matters, even if it called the same before.
            noted.clear();
            return fault.get();
        }
        return throughGates(instance, keys, serve);
    }

    private Outcome throughGates(int instance, List<EffectKey> keys, Supplier<Answer> serve) {
        Optional<Hold> hold = gates.holds(instance, keys);
        if (hold.isPresent()) {
            return new Outcome.Wait(
                    hold.get(),
                    () -> gates.fails(instance, keys) ? Answer.error(500, Reactions.REASON) : serve.get(),
                    () -> gates.discarded(instance, keys));
        }
        Answer answer = serve.get();
        return gates.dropsAnswer(instance, keys)
                ? Outcome.Cut.CLOSE
                : gates.holdsAnswer(instance, keys)
                        .<Outcome>map(held -> new Outcome.Wait(held, () -> answer, () -> {}))
                        .orElse(answer);
    }

    private void noteProtocol(Call call, Match match) {
        boolean grpc = Grpc.carries(call.payload());
        Deadline deadline = match.effect().deadline();
        if (grpc) {
            noteOnce(new SpeaksGrpc(match.name()));
        }
        if (journal.terms().oracle() == Oracle.V309 && (grpc || deadline != null)) {
            Long millis = deadline == null
                    ? Grpc.timeoutMillis(call.payload())
                    : Deadlines.remaining(deadline, call.payload().valueAt(deadline.place()));
            match.owners().forEach(message -> journal.add(new BudgetPassed(message, match.name(), millis)));
        }
    }

    private void apply(Call call, Match match, List<String> named) {
        List<String> earlier = sameness(call, match, named)
                .map(key -> appliedFor.putIfAbsent(key, named))
                .orElse(null);
        for (String message : named) {
            boolean overwrites =
                    match.effect().upsert() && earlier == null && !upserted.add(new EffectKey(message, match.name()));
            if (earlier == null && !overwrites) {
                journal.add(new EffectApplied(call.instance(), message, match.name()));
            } else {
                String first = earlier == null || earlier.contains(message) ? message : String.join(" ", earlier);
                journal.add(new EffectDeduplicated(call.instance(), message, match.name(), first));
            }
        }
    }

    /** What makes a later call a repeat of this one. A key is scoped across messages, as a provider scopes it. */
    private static Optional<List<String>> sameness(Call call, Match match, List<String> named) {
        String place = match.effect().idempotencyKey();
        String key = place == null ? "" : call.payload().valueAt(place);
        if (!key.isEmpty()) {
            return Optional.of(List.of(match.name(), key));
        }
        boolean idempotent = call.method().equals("PUT") || call.method().equals("DELETE");
        return idempotent
                ? Optional.of(List.of(
                        match.name(), call.method(), call.uri(), call.payload().body(), named.toString()))
                : Optional.empty();
    }

    private void noteOnce(Event event) {
        if (noted.add(event)) {
            journal.add(event);
        }
    }
}
