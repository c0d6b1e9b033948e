package dev.ackcheck.trial.sinks;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Callee.KeyOffered;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Step;
import dev.ackcheck.spec.Response;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Answers the calls that are no effect. */
final class Stubs {
    private static final Pattern KEY_HEADER = Pattern.compile("(?i)[\\w-]*(idempoten|dedup)[\\w-]*");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{[^}]*}");
    private static final Set<String> READS = Set.of("GET", "HEAD");

    private final List<Target.Stub> declared;
    private final Journal journal;
    private final Messages messages;
    private final Gates gates;
    private final Consumer<Event> noteOnce;

    Stubs(List<Target.Stub> declared, Journal journal, Messages messages, Gates gates, Consumer<Event> noteOnce) {
        this.declared = declared;
        this.journal = journal;
        this.messages = messages;
        this.gates = gates;
        this.noteOnce = noteOnce;
    }

    Outcome arrive(Call call) {
        List<String> named = messages.namedOrKeyedIn(call.text());
        Optional<Target.Stub> stub = declared.stream()
                .filter(candidate -> candidate.request().matches(call.method(), call.uri()))
                .findFirst();
        note(call, messages.namedIn(call.text()), stub);
        if (stub.isEmpty()) {
            return Answer.error(404, "no effect or stub of the target file matches");
        }
        return READS.contains(call.method()) ? answer(stub.get(), named) : throughGates(call, stub.get(), named);
    }

    private void note(Call call, List<String> named, Optional<Target.Stub> stub) {
        Called called = new Called(
                call.instance(),
                stub.map(found -> found.request().toString()).orElse(call.route()),
                named,
                stub.isPresent(),
                stub.filter(found -> !found.after().isEmpty()).isPresent());
        if (named.isEmpty()) {
            noteOnce.accept(called);
        } else {
            journal.add(called);
        }
        if (journal.terms().play().is(Play.Kind.SCOUTING)) {
            call.payload().headers().forEach(header -> {
                if (KEY_HEADER.matcher(header.getKey()).matches()) {
                    noteOnce.accept(new KeyOffered(call.route(), header.getKey()));
                }
            });
        }
    }

    private Outcome throughGates(Call call, Target.Stub stub, List<String> named) {
        // The stub's pattern, unlike the call's path, is the same for every message.
        String path = PLACEHOLDER.matcher(stub.request().path().toString()).replaceAll("");
        Step step = new Step("call-" + call.method() + "-" + path, named);
        Supplier<Outcome> serve = () -> {
            Answer answer = answer(stub, named);
            return unless(gates.holdsStepAnswer(call.instance(), step), () -> answer);
        };
        return unless(gates.holdsStep(call.instance(), step), serve);
    }

    private static Outcome unless(Optional<Hold> hold, Supplier<Outcome> next) {
        return hold.<Outcome>map(held -> new Outcome.Wait(held, next, () -> {})).orElseGet(next);
    }

    private Answer answer(Target.Stub stub, List<String> named) {
        for (Map.Entry<String, Response> later : stub.after().entrySet()) {
            for (String message : named) {
                if (journal.history().events(EffectApplied.class, message).anyMatch(applied -> applied.effect()
                        .equals(later.getKey()))) {
                    return Answer.of(later.getValue(), messages, List.of(message));
                }
            }
        }
        return Answer.of(stub.response(), messages, named);
    }
}
