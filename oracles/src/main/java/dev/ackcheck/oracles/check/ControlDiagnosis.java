package dev.ackcheck.oracles.check;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import java.util.List;
import java.util.Optional;

/** Says why one good message did not go through the control run, and what to do about it. */
record ControlDiagnosis(History history, Work work, String source) {
    Optional<Judgement> of(String message) {
        if (work.done(message) && history.has(Acked.class, message)) {
            return Optional.empty();
        }
        if (!history.has(Delivered.class, message)) {
            return because(
                    Cause.NEVER_DELIVERED,
                    "The target subscribed to " + source + ", but a message sent there never reached it."
                            + " Check consumes.via, and that the target does not seek past new messages.");
        }
        Optional<Exited> exit =
                history.events(Exited.class).filter(event -> event.code() != 0).findFirst();
        if (exit.isPresent()) {
            return because(
                    Cause.TARGET_CRASHED,
                    "The target exited with code " + exit.get().code() + " on a good message."
                            + " Give consumes.message the body, key and headers that it expects.");
        }
        if (work.done(message) && history.has(Rejected.class, message)) {
            return Optional.empty();
        }
        return history.terms().effects().stream()
                .filter(effect -> work.missing(message, effect) > 0)
                .findFirst()
                .flatMap(effect -> missing(message, effect))
                .or(() -> because(
                        Cause.NEVER_ACKED,
                        "The target did its work but never acked message " + message
                                + ". An offset commit must name the offset after it,"
                                + " in the group that consumes.group names. A target that acks only after several messages,"
                                + " or keeps its position outside the broker, cannot be judged."));
    }

    private Optional<Judgement> missing(String message, Terms.EffectTerms effect) {
        String name = '"' + effect.name() + '"';
        Optional<EffectLackedId> anonymous = history.events(EffectLackedId.class)
                .filter(event -> event.effect().equals(effect.name()))
                .findFirst();
        if (anonymous.isPresent()) {
            return because(
                    Cause.EFFECT_WITHOUT_ID,
                    name + " happened (" + anonymous.get().sample()
                            + ") but carries no ${id}, so it cannot be tied to a message."
                            + " Put ${id} in a part of consumes.message that the target passes on, or pick an effect that names it.");
        }
        if (history.events(EffectDeduplicated.class, message)
                .anyMatch(event -> !event.first().equals(message))) {
            return because(
                    Cause.CONSTANT_KEY,
                    "Different messages sent " + name
                            + " under one idempotency key, so the provider drops all but the first:"
                            + " a loss with no fault at all. Derive the key from the message.");
        }
        if (work.applied(message, effect.name()) > 0) {
            return because(
                    Cause.EFFECT_COUNT_OFF,
                    name + " applied " + work.applied(message, effect.name()) + " times, not " + effect.expected()
                            + ". Correct its expect.");
        }
        return because(
                Cause.EFFECT_NOT_MATCHED,
                "Message " + message + " was delivered, but " + name + " never followed. " + hint(message, effect));
    }

    private String hint(String message, Terms.EffectTerms effect) {
        Optional<String> unmatched = unmatchedCalls(history);
        if (unmatched.isPresent()) {
            return unmatched.get();
        }
        if (history.has(Rejected.class, message) || history.foundIn(message, Place.DEAD_LETTER)) {
            return "The target rejected it: give consumes.message the body, key and headers that it expects.";
        }
        List<String> outputs = history.events(Published.class, message)
                .map(Published::destination)
                .distinct()
                .toList();
        if (!outputs.isEmpty()) {
            return "The target published it to " + String.join(", ", outputs)
                    + ". A publishes effect must name such a destination, and it must exist.";
        }
        if (!effect.observedOnly()) {
            return "Pass ${http.url}, or its store's placeholders, to the target under env; check the effect's pattern or query; and check that consumes.message is what it expects.";
        }
        return history.events(Logged.class, message)
                .findFirst()
                .map(logged -> "The pattern does not match its line \"" + logged.line() + "\"; * matches any text.")
                .orElse("No line named its id: check consumes.message, and that the target's output is not buffered.");
    }

    private static Optional<Judgement> because(Cause cause, String summary) {
        return Optional.of(Judgement.inconclusive(cause, summary));
    }

    static Optional<String> unmatchedCalls(History history) {
        String calls = history.events(Called.class)
                .filter(call -> !call.stubbed())
                .map(Called::request)
                .distinct()
                .limit(3)
                .collect(joining(", "));
        return calls.isEmpty()
                ? Optional.empty()
                : Optional.of("The target called " + calls
                        + " and got 404: declare that as the effect, or under http.stubs.");
    }
}
