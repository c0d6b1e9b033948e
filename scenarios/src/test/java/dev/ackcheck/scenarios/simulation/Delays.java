package dev.ackcheck.scenarios.simulation;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.EnumMap;
import java.util.SplittableRandom;

/** One program's timers in milliseconds, which are the same in all its trials. */
record Delays(Map<Slot, Long> millis) {
    static final Delays NONE = new Delays(Map.of());
    private static final long[] LONGEST = {0, 0, 0, 0, 0, 2_000, 2_000, 20_000, 80_000, 80_000};

    /** Half of the slots stay empty, since a target that is slow everywhere gets no verdict at all. */
    static Delays drawn(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Map<Slot, Long> millis = new EnumMap<>(Slot.class);
        for (Slot slot : Slot.values()) {
            millis.put(slot, random.nextLong(LONGEST[random.nextInt(LONGEST.length)] + 1));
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
