package dev.ackcheck.trial.sinks;

import dev.ackcheck.brokers.spi.Hold;
import dev.ackcheck.scenarios.EffectFaults;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import java.time.Duration;
import java.util.List;

/** The sinks of one trial, and the faults that a script sets on them. */
public final class Sinks implements EffectFaults {
    private final Barriers barriers = new Barriers();
    private final HttpEffects calls;
    private final PublishSink publishes;
    private final LogSink lines;

    public Sinks(Target target, Journal journal, Messages messages) {
        calls = new HttpEffects(target, journal, messages, barriers);
        publishes = new PublishSink(target.effects(), journal, messages, barriers);
        lines = new LogSink(target.effects(), journal, messages);
    }

    public HttpEffects calls() {
        return calls;
    }

    public PublishSink publishes() {
        return publishes;
    }

    public LogSink lines() {
        return lines;
    }

    @Override
    public Hold hold(String message, String effect, int letThrough) {
        return barriers.after(new Barriers.Key(message, effect), letThrough);
    }

    @Override
    public Hold holdFirst(String message, String effect) {
        return barriers.once(new Barriers.Key(message, effect), 0);
    }

    @Override
    public Hold holdAnswer(String message, String effect, int letThrough) {
        return calls.holdAnswer(new Barriers.Key(message, effect), letThrough);
    }

    @Override
    public Hold dropAnswer(String message, String effect, int letThrough) {
        return calls.dropAnswer(new Barriers.Key(message, effect), letThrough);
    }

    @Override
    public Hold slowOneInstance(List<String> messages, List<String> effects, Duration delay) {
        return barriers.delay(
                messages.stream()
                        .flatMap(message -> effects.stream().map(effect -> new Barriers.Key(message, effect)))
                        .toList(),
                delay);
    }

    @Override
    public Hold holdLastAnswer(String message) {
        return calls.holdLastAnswer(message);
    }

    @Override
    public Hold holdPublishes(String effect) {
        return publishes.holdAll(effect);
    }

    @Override
    public void fail(String message, String effect) {
        calls.fail(message, effect);
    }
}
