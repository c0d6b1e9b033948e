package dev.ackcheck.scenarios.simulation;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** One program's timers in milliseconds, which are the same in all its trials. */
record Delays(Map<Slot, Long> millis) {
    static final Delays NONE = new Delays(Map.of());

    /** Half of the slots stay empty, since a target that is slow everywhere gets no verdict at all. */
    static Delays drawn(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Map<Slot, Long> millis = new EnumMap<>(Slot.class);
        for (Slot slot : Slot.values()) {
            millis.put(
                    slot,
                    switch (random.nextInt(10)) {
                        case 0, 1 -> random.nextLong(2_000);
                        case 2 -> random.nextLong(20_000);
                        case 3 -> random.nextLong(80_000);
                        case 4 -> 80_000 - random.nextLong(10_000);
                        default -> 0L;
                    });
        }
        millis.values().removeIf(delay -> delay == 0);
        return new Delays(millis);
    }

    long of(Slot slot) {
        return millis.getOrDefault(slot, 0L);
    }

    /** The same, with these slots scaled down until their sum fits. */
    Delays within(long most, List<Slot> slots) {
        long sum = slots.stream().mapToLong(this::of).sum();
        Map<Slot, Long> scaled = new TreeMap<>(millis);
        scaled.replaceAll((slot, delay) -> sum > most && slots.contains(slot) ? delay * most / sum : delay);
        return new Delays(scaled);
    }
}
