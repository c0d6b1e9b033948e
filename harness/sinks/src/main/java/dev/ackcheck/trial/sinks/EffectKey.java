package dev.ackcheck.trial.sinks;

import java.util.List;
import java.util.stream.Stream;

/** One effect of one message. */
public record EffectKey(String message, String effect) {
    public static Stream<EffectKey> of(List<String> messages, String effect) {
        return messages.stream().map(message -> new EffectKey(message, effect));
    }
}
