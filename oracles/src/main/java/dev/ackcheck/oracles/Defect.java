package dev.ackcheck.oracles;

import org.jspecify.annotations.Nullable;

/**
 * One thing that a history proves.
 *
 * @param effect the effect that suffered, or null where the defect is about a message as a whole
 */
public record Defect(Symptom symptom, @Nullable String effect, Severity severity) {}
