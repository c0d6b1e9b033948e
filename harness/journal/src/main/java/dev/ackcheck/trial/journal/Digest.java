package dev.ackcheck.trial.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;

/** A short name for a text, so that a history can tell two apart without holding either. */
public final class Digest {
    private Digest() {}

    public static String of(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }
}
