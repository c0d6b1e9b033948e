package dev.ackcheck.trial.sinks;

import dev.ackcheck.brokers.spi.Hold;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Response;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Decides what each call is, and whether it applies, as the real service would. */
public final class HttpEffects {
    /** A call that has arrived. Exactly one of its two actions is run, after the hold if there is one. */
    record Arrival(Optional<Hold> hold, Supplier<Answer> proceed, Runnable discard) {
        static Arrival answered(Answer answer) {
            return new Arrival(Optional.empty(), () -> answer, () -> {});
        }
    }

    private record Match(String name, Effect.Http effect) {}

    private final Target target;
    private final Journal journal;
    private final Messages messages;
    private final Barriers barriers;
    private final Map<String, Hold> lastAnswers = new ConcurrentHashMap<>();
    private final Barriers heldAnswers = new Barriers();
    private final Barriers droppedAnswers = new Barriers();
    private final Set<Barriers.Key> failing = ConcurrentHashMap.newKeySet();
    private final Map<List<String>, List<String>> appliedFor = new HashMap<>();
    private final Set<Barriers.Key> upserted = new HashSet<>();
    private final Set<Event> noted = new HashSet<>();

    HttpEffects(Target target, Journal journal, Messages messages, Barriers barriers) {
        this.barriers = barriers;
        this.target = target;
        this.journal = journal;
        this.messages = messages;
    }

    Hold holdLastAnswer(String message) {
        return lastAnswers.computeIfAbsent(message, key -> new Hold());
    }

    Hold holdAnswer(Barriers.Key key, int letThrough) {
        return heldAnswers.once(key, letThrough);
    }

    Hold dropAnswer(Barriers.Key key, int letThrough) {
        return droppedAnswers.once(key, letThrough);
    }

    void fail(String message, String effect) {
        failing.add(new Barriers.Key(message, effect));
    }

    Arrival arrive(Call call) {
        List<String> named = messages.namedIn(call.text());
        List<Match> matches = new ArrayList<>();
        target.effects().forEach((name, effect) -> {
            if (effect instanceof Effect.Http http && http.request().matches(call.method(), call.uri())) {
                matches.add(new Match(name, http));
            }
        });
        if (matches.isEmpty()) {
            return Arrival.answered(stub(call, named));
        }
        List<Barriers.Key> keys = matches.stream()
                .flatMap(match -> named.stream().map(message -> new Barriers.Key(message, match.name())))
                .toList();
        Consumer<Function<Barriers.Key, Event>> note =
                event -> keys.stream().map(event).forEach(journal::add);
        if (named.isEmpty()) {
            matches.forEach(match -> noteOnce(new EffectLackedId(call.instance(), match.name(), call.route())));
        }
        note.accept(key -> new EffectArrived(call.instance(), key.message(), key.effect()));
        if (keys.stream().anyMatch(failing::contains)) {
            // What the target calls after a failure matters, even if it called the same before.
            noted.clear();
            note.accept(key -> new EffectFailed(call.instance(), key.message(), key.effect()));
            return Arrival.answered(Answer.error(500, "Ackcheck fails this call"));
        }
        Optional<Hold> hold = barriers.stopping(call.instance(), keys);
        if (hold.isPresent()) {
            note.accept(key -> new EffectHeld(call.instance(), key.message(), key.effect()));
        }
        Supplier<Answer> proceed = () -> {
            matches.forEach(match -> apply(call, match, named));
            return answer(matches.get(0).effect().respond(), named);
        };
        return hold.isPresent()
                ? new Arrival(
                        hold,
                        proceed,
                        () -> note.accept(key -> new EffectDiscarded(call.instance(), key.message(), key.effect())))
                : applied(proceed.get(), call, keys);
    }

    private Arrival applied(Answer answer, Call call, List<Barriers.Key> keys) {
        for (Barriers.Key key : keys) {
            if (droppedAnswers.stopping(call.instance(), List.of(key)).isPresent()) {
                journal.add(new AnswerDropped(call.instance(), key.message(), key.effect()));
                return Arrival.answered(Answer.NONE);
            }
            Optional<Hold> kept =
                    heldAnswers.stopping(call.instance(), List.of(key)).or(() -> lastAnswer(key.message()));
            if (kept.isPresent()) {
                journal.add(new AnswerHeld(call.instance(), key.message(), key.effect()));
                return new Arrival(kept, () -> answer, () -> {});
            }
        }
        return Arrival.answered(answer);
    }

    private Optional<Hold> lastAnswer(String message) {
        return lastAnswers.containsKey(message) && allCallsMade(message)
                ? Optional.ofNullable(lastAnswers.remove(message))
                : Optional.empty();
    }

    private boolean allCallsMade(String message) {
        History history = journal.history();
        Work work = new Work(history);
        return history.terms().effects().stream()
                .filter(effect -> target.effects().get(effect.name()) instanceof Effect.Http)
                .allMatch(effect -> work.missing(message, effect) == 0);
    }

    private void apply(Call call, Match match, List<String> named) {
        List<String> earlier = sameness(call, match, named)
                .map(key -> appliedFor.putIfAbsent(key, named))
                .orElse(null);
        for (String message : named) {
            boolean overwrites = match.effect().upsert()
                    && earlier == null
                    && !upserted.add(new Barriers.Key(message, match.name()));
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

    private Answer stub(Call call, List<String> named) {
        Optional<Target.Stub> stub = target.http().stubs().stream()
                .filter(candidate -> candidate.request().matches(call.method(), call.uri()))
                .findFirst();
        noteOnce(new Called(
                call.instance(),
                stub.map(found -> found.request().toString()).orElse(call.route()),
                named,
                stub.isPresent()));
        return stub.map(found -> answer(found.response(), named))
                .orElseGet(() -> Answer.error(404, "no effect or stub of the target file matches"));
    }

    private Answer answer(Response response, List<String> named) {
        String message = named.isEmpty() ? "" : named.get(0);
        Map<String, String> headers = new LinkedHashMap<>();
        response.headers().forEach((name, value) -> headers.put(name, messages.render(value, message)));
        return new Answer(response.status(), headers, messages.render(response.body(), message));
    }

    private void noteOnce(Event event) {
        if (noted.add(event)) {
            journal.add(event);
        }
    }
}
