package dev.ackcheck.oracles;

import java.util.Locale;

/** Why there is no proof either way. Users see the {@link #code()}. */
public enum Cause {
    BUILD_FAILED,
    COMMAND_NOT_FOUND,
    PORT_TAKEN,
    BROKER_UNAVAILABLE,
    TARGET_CRASHED,
    NEVER_CONNECTED,
    NEVER_READY,
    WRONG_QUEUE,
    NEVER_DELIVERED,
    NEVER_ACKED,
    CONTROL_NOT_CLEAN,
    SEVERAL_GROUPS,
    TRIGGER_FAILED,
    EFFECT_NOT_MATCHED,
    EFFECT_WITHOUT_ID,
    EFFECT_COUNT_OFF,
    CONSTANT_KEY,
    EFFECT_NOT_HOLDABLE,
    FAULT_DID_NOT_LAND,
    NOT_SETTLED,
    MESSAGE_PARKED,
    LOSS_UNPROVEN,
    DUPLICATE_UNPROVEN,
    QUEUE_GUESSED,
    NEEDS_REAL_TIME,
    PROVISIONAL,
    TOO_NOISY,
    SHARED_STATE,
    INTERRUPTED,
    TIMED_OUT,
    TAP_BYPASSED,
    TAP_FAILED,
    HARNESS_FAILED;

    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
