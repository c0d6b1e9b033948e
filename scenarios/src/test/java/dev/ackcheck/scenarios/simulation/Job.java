package dev.ackcheck.scenarios.simulation;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * One instance's work on one message.
 *
 * @param copy what the broker delivered; null for a trigger or a round of a loop
 */
record Job(Instance instance, String message, ModelBroker.@Nullable Copy copy) {
    World world() {
        return instance.world;
    }

    long delay(Slot slot) {
        return world().delays.of(slot);
    }

    ModelBroker.Copy delivery() {
        return requireNonNull(copy);
    }

    long timeLeft() {
        return world().messages.deadlineOf(message) - world().clock.millis();
    }
}
