package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.MachineStalled;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Tells whether a message came a second time because its consumer let a lease run out. */
record LeaseLoss(History history, List<Lease> leases) {
    private static final String SEE_V292 = " So the lease is not to blame; V292 judges the repeat itself.";

    /** Why it is not so, and what to do; or nothing if it is. */
    Optional<String> excuse(String message) {
        List<Entry<Delivered>> deliveries =
                history.entries(Delivered.class, message).toList();
        if (deliveries.size() < 2) {
            return Optional.of("it was delivered only once." + SEE_V292);
        }
        Entry<Delivered> first = deliveries.get(0);
        long again = deliveries.get(1).millis();
        if (LongStream.concat(
                        history.millisOf(Rejected.class, message), history.millisOf(EffectDiscarded.class, message))
                .anyMatch(millis -> millis <= again)) {
            return Optional.of(
                    "the target had given it up before it came again, perhaps with a call still running." + SEE_V292);
        }
        // A group's lease counts from the last heartbeat, which may be well before the delivery.
        List<Lease> due = leases.stream()
                .filter(lease -> again - first.millis() >= lease.length().toMillis() / 2)
                .toList();
        if (due.isEmpty()) {
            return Optional.of("it came again long before any lease was up." + SEE_V292);
        }
        return due.stream()
                        .anyMatch(lease -> !heartbeats(lease, first, again) && !machineStalled(lease, first.millis()))
                ? Optional.empty()
                : Optional.of(
                        "the target does renew its lease, or the machine stood still. Run again on a quieter machine, or with a longer lease.");
    }

    private boolean machineStalled(Lease lease, long since) {
        return history.entries(MachineStalled.class)
                .anyMatch(stall -> stall.millis() >= since
                        && stall.event().millis() >= lease.length().toMillis() / 2);
    }

    /** If a consumer with a steady heartbeat loses its lease, that may be the doing of a busy machine. */
    private boolean heartbeats(Lease lease, Entry<Delivered> delivery, long again) {
        long length = lease.length().toMillis();
        long[] beats = beats(lease, delivery);
        if (beats.length == 0 || waitedInBuffer(delivery, Math.min(beats[0], again), length)) {
            return false;
        }
        long[] marks = LongStream.concat(
                        LongStream.of(delivery.millis(), again),
                        LongStream.of(beats).filter(beat -> beat < again))
                .sorted()
                .toArray();
        if (gaps(marks).allMatch(gap -> gap < length * 9 / 10)) {
            return true;
        }
        // Work that blocks a heartbeat is what this play is about, and such a heartbeat does come back.
        if (history.play().is(Play.Kind.SLOW_MESSAGE)) {
            return gaps(LongStream.of(beats)
                            .filter(beat -> beat < delivery.millis() + length)
                            .toArray())
                    .findAny()
                    .isPresent();
        }
        return gaps(beats).anyMatch(gap -> gap < length) || (beats[0] < again && beats[beats.length - 1] > again);
    }

    private boolean waitedInBuffer(Entry<Delivered> delivery, long firstBeat, long length) {
        long workBegan = own(EffectArrived.class, EffectArrived::instance, delivery)
                .min()
                .orElse(Long.MAX_VALUE);
        return history.play().is(Play.Kind.SLOW_BACKLOG)
                && Math.min(workBegan, firstBeat) - delivery.millis() >= length * 9 / 10;
    }

    /** The renewals while the message was in hand. One as the work begins sets the lease, and does not keep it alive. */
    private long[] beats(Lease lease, Entry<Delivered> delivery) {
        boolean held = history.play().is(Play.Kind.OUTLAST, Play.Kind.POLL_INTERVAL);
        long began = held
                ? own(EffectHeld.class, EffectHeld::instance, delivery).min().orElse(delivery.millis())
                : delivery.millis();
        long ended = own(EffectApplied.class, EffectApplied::instance, delivery)
                .max()
                .orElse(Long.MAX_VALUE);
        return history.entries(LeaseRenewed.class)
                .filter(entry -> entry.event().instance() == delivery.event().instance()
                        && entry.event().lease().equals(lease.name()))
                .filter(entry -> entry.event().messages().isEmpty()
                        || entry.event().messages().contains(delivery.event().message()))
                .mapToLong(Entry::millis)
                .filter(millis -> millis > began + lease.length().toMillis() / 10 && millis < ended)
                .toArray();
    }

    /** When the instance that got the delivery did this with its message. */
    private <E extends Event.AboutMessage> LongStream own(
            Class<E> type, Function<E, Integer> instance, Entry<Delivered> delivery) {
        return history.entries(type, delivery.event().message())
                .filter(entry ->
                        instance.apply(entry.event()) == delivery.event().instance())
                .mapToLong(Entry::millis);
    }

    private static LongStream gaps(long[] times) {
        return IntStream.range(1, times.length).mapToLong(i -> times[i] - times[i - 1]);
    }
}
