package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.history.Callee.HungUp;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Storage.CountCapped;
import dev.ackcheck.oracles.history.Storage.Rewritten;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where one of Ackcheck's own stand-ins, and not the target, may have decided what became of a message. */
record StandIns(History history) {
    /** A fixed stub can neither say that an effect has applied nor undo it. Returns the call that the repeat may be due to. */
    Optional<String> askedBeforeRepeat(String message, String effect) {
        long[] applied = history.entries(EffectApplied.class, message)
                .filter(entry -> entry.event().effect().equals(effect))
                .mapToLong(Entry::seq)
                .toArray();
        if (applied.length == 0) {
            return Optional.empty();
        }
        History between = history.between(applied[0], applied[applied.length - 1]);
        long begunAgain = Stream.of(
                        Delivered.class, EffectFailed.class, AnswerDropped.class, HungUp.class, Started.class)
                .flatMap(between::entries)
                .filter(entry -> !(entry.event() instanceof Event.AboutMessage about)
                        || about.message().equals(message))
                .mapToLong(Entry::seq)
                .min()
                .orElse(Long.MAX_VALUE);
        // A call that names no message may still ask about it, by its key or by the time.
        Set<String> usual = history.between(0, begunAgain)
                .events(Called.class)
                .map(Called::request)
                .collect(Collectors.toSet());
        Stream<Entry<Called>> novel = between.entries(Called.class)
                .filter(call -> call.seq() > begunAgain
                        && call.event().messages().isEmpty()
                        && !call.event().remembers()
                        && !usual.contains(call.event().request()));
        return Stream.concat(
                        fixedCalls(between, message)
                                .filter(call -> call.seq() > begunAgain || isUnusual(call.event(), message)),
                        novel)
                .map(call -> route(call.event()))
                .findFirst();
    }

    /** A fixed stub may also say that work is done which is not. */
    Optional<String> askedBeforeSkipping(String message) {
        return history.entries(Delivered.class, message).skip(1).findFirst().stream()
                .flatMap(again -> fixedCalls(history.after(again.seq()), message))
                .map(Entry::event)
                .filter(call -> isUnusual(call, message))
                .map(StandIns::route)
                .findFirst();
    }

    /** Why the effect's query could not show it, if a message that came again changed its row again. */
    Optional<String> hiddenRepeat(String effect) {
        boolean rewritten = history.entries(Rewritten.class)
                .filter(write -> write.event().effect().equals(effect))
                .anyMatch(write -> {
                    String message = write.event().message();
                    History before = history.between(0, write.seq());
                    return before.mostDeliveries(message) > 1
                            && history.events(Rewritten.class)
                                            .filter(write.event()::equals)
                                            .count()
                                    > usualRewrites(effect);
                });
        return history.events(CountCapped.class)
                .filter(capped -> rewritten && capped.effect().equals(effect))
                .map(CountCapped::reason)
                .findFirst();
    }

    private long usualRewrites(String effect) {
        return history.goodMessages().stream()
                .filter(message -> history.mostDeliveries(message) == 1)
                .mapToLong(message -> history.events(Rewritten.class)
                        .filter(new Rewritten(message, effect)::equals)
                        .count())
                .max()
                .orElse(0);
    }

    private static Stream<Entry<Called>> fixedCalls(History part, String message) {
        return part.entries(Called.class)
                .filter(call -> call.event().messages().contains(message)
                        && !call.event().remembers());
    }

    private boolean isUnusual(Called call, String message) {
        return history.events(Called.class)
                .filter(other -> !other.messages().contains(message)
                        && other.messages().stream().allMatch(own -> history.mostDeliveries(own) < 2))
                .noneMatch(other -> route(other).equals(route(call)));
    }

    private static String route(Called call) {
        return call.messages().stream().reduce(call.request(), (request, message) -> request.replace(message, "${id}"));
    }
}
