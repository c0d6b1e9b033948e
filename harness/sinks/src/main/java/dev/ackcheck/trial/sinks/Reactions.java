package dev.ackcheck.trial.sinks;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.HungUp;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.scenarios.Reaction;
import dev.ackcheck.trial.journal.Journal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out what a script has asked to be done with a message's calls. */
public final class Reactions {
    // RFC_1123_DATE_TIME writes a day of one digit, which HTTP does not allow.
    private static final DateTimeFormatter HTTP_DATE = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);
    static final String REASON = "Ackcheck fails this call";
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int SERVER_ERROR = 500;

    private record Script(IntFunction<Reaction> reactions, AtomicInteger calls) {}

    /** A call, whose it is, and what serving it would do. */
    record Arrival(Call call, List<EffectKey> keys, Supplier<Answer> serve) {}

    private final Journal journal;
    private final Gates gates;
    private final Map<EffectKey, Script> scripts = new ConcurrentHashMap<>();
    private volatile @Nullable String firstFailed;

    Reactions(Journal journal, Gates gates) {
        this.journal = journal;
        this.gates = gates;
    }

    public void script(EffectKey key, IntFunction<Reaction> reactions) {
        scripts.put(key, new Script(reactions, new AtomicInteger()));
    }

    Optional<String> firstFailed() {
        return Optional.ofNullable(firstFailed);
    }

    /** Counts a call. One for several messages gets the first reaction that any of them has. */
    Optional<Outcome> to(Arrival arrival) {
        return asked(arrival.keys()).map(reaction -> carryOut(reaction, arrival));
    }

    /** The same for a mail or a commit, which can only fail, and at once. */
    public Optional<CallFailed> failure(int instance, List<EffectKey> keys) {
        return asked(keys)
                .map(reaction -> reaction instanceof Reaction.Delay delay ? delay.then() : reaction)
                .map(reaction -> failed(
                        instance,
                        keys,
                        reaction instanceof Reaction.Fail fail && fail.status() < SERVER_ERROR
                                ? CallFailed.PERMANENT
                                : CallFailed.PASSING,
                        0));
    }

    private Optional<Reaction> asked(List<EffectKey> keys) {
        List<Reaction> asked = scripted(keys)
                .map(key -> requireNonNull(scripts.get(key)))
                .map(script -> script.reactions().apply(script.calls().getAndIncrement()))
                .toList();
        return asked.stream()
                .filter(reaction -> !(reaction instanceof Reaction.Serve))
                .findFirst();
    }

    private Stream<EffectKey> scripted(List<EffectKey> keys) {
        return keys.stream().filter(scripts::containsKey);
    }

    private Outcome carryOut(Reaction reaction, Arrival arrival) {
        if (reaction instanceof Reaction.Fail fail) {
            failed(arrival, fail.status(), 0);
            return Answer.error(fail.status(), REASON);
        } else if (reaction instanceof Reaction.Reset) {
            failed(arrival, 0, 0);
            return Outcome.Cut.RESET;
        } else if (reaction instanceof Reaction.Hang hang) {
            Hold time = new Hold();
            time.releaseAfter(hang.time());
            gates.held(arrival.call().instance(), arrival.keys());
            return new Outcome.Wait(time, () -> carryOut(new Reaction.Reset(), arrival), () -> failed(arrival, 0, 0));
        } else if (reaction instanceof Reaction.Throttle throttle) {
            return throttle(throttle, arrival);
        } else if (reaction instanceof Reaction.Silence silence) {
            return keepSilent(silence.until(), arrival);
        } else if (reaction instanceof Reaction.Delay delay) {
            Hold time = new Hold();
            time.releaseAfter(delay.time());
            return carryOut(new Reaction.Await(time, delay::then), arrival);
        } else if (reaction instanceof Reaction.Await await) {
            int instance = arrival.call().instance();
            gates.held(instance, arrival.keys());
            return new Outcome.Wait(
                    await.until(),
                    () -> carryOut(await.then().get(), arrival),
                    () -> gates.discarded(instance, arrival.keys()));
        }
        return arrival.serve().get();
    }

    private Answer throttle(Reaction.Throttle throttle, Arrival arrival) {
        Instant now = Instant.now();
        Instant until = throttle.asDate()
                ? Instant.ofEpochSecond(now.getEpochSecond() + throttle.seconds() + 1)
                : now.plusSeconds(throttle.seconds());
        long millis = Duration.between(now, until).toMillis();
        failed(arrival, TOO_MANY_REQUESTS, millis);
        return Answer.error(
                TOO_MANY_REQUESTS,
                Grpc.carries(arrival.call().payload())
                        ? Map.of(Grpc.PUSHBACK, Long.toString(millis))
                        : Map.of(
                                "Retry-After",
                                throttle.asDate() ? HTTP_DATE.format(until) : Long.toString(throttle.seconds())),
                REASON);
    }

    @SuppressWarnings("ReturnValueIgnored") // The answer is what the caller does not get.
    private Outcome keepSilent(Hold until, Arrival arrival) {
        EffectKey key = scripted(arrival.keys()).findFirst().orElseThrow();
        int instance = arrival.call().instance();
        arrival.serve().get();
        Supplier<Outcome> reset = () -> {
            journal.add(new AnswerDropped(instance, key.message(), key.effect()));
            return Outcome.Cut.RESET;
        };
        if (!until.active()) {
            return reset.get();
        }
        journal.add(new AnswerHeld(instance, key.message(), key.effect()));
        return new Outcome.Wait(until, reset, () -> journal.add(new HungUp(key.message(), key.effect())));
    }

    private void failed(Arrival arrival, int status, long retryAfterMillis) {
        failed(arrival.call().instance(), arrival.keys(), status, retryAfterMillis);
    }

    private CallFailed failed(int instance, List<EffectKey> keys, int status, long retryAfterMillis) {
        List<CallFailed> failures = scripted(keys)
                .map(key -> new CallFailed(key.message(), key.effect(), status, retryAfterMillis))
                .toList();
        if (firstFailed == null) {
            firstFailed = failures.get(0).message();
        }
        gates.failed(instance, keys);
        failures.forEach(journal::add);
        return failures.get(0);
    }
}
