package dev.ackcheck.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** Lets trials begin, as the processors and the memory allow. A trial that waits costs only memory. */
final class Machine {
    /** What a trial takes of the processors. */
    enum Need {
        /** One, until its first message enters. */
        START,
        /** One for a while, since it measures time. */
        STEADY,
        /** All until its end, though others may begin while they idle. */
        BUSY,
        /** All for a while, and no other trial begins. */
        QUIET
    }

    /**
     * @param load of the processors since the last look, from 0 to 1, whoever caused it
     * @param queue how many threads have lately wanted each processor
     */
    record Look(long millis, double load, double queue, long freeBytes) {}

    private record Waiter(int rank, long arrival) {}

    private static final long LOOK_MILLIS = 25;
    private static final long LONGEST_HOLD_MILLIS = 20_000;
    private static final long IDLE_GAP_MILLIS = 1000;
    private static final long CROWDED_GAP_MILLIS = 500;
    private static final double FULL = 0.9;
    private static final double IDLE = 0.5;
    private static final double LONGEST_QUEUE = 2.5;
    private static final long SPARE_BYTES = 1L << 30;

    private final int cores;
    private final long mostTrials;
    private final Supplier<Look> gauges;
    private final Queue<Waiter> waiting =
            new PriorityQueue<>(Comparator.comparingInt(Waiter::rank).thenComparingLong(Waiter::arrival));
    private final List<Ticket> running = new ArrayList<>();
    private long lastAdmitted;
    private long arrivals;

    Machine(int cores, long mostTrials, Supplier<Look> gauges) {
        this.cores = cores;
        this.mostTrials = mostTrials;
        this.gauges = gauges;
    }

    /** Those that will wait long go first and the busy ones last, so that the waits pass while the others work. */
    synchronized Ticket admit(Need need, boolean waitsLong) {
        Waiter waiter = new Waiter(need == Need.BUSY ? 2 : waitsLong ? 0 : 1, arrivals++);
        waiting.add(waiter);
        try {
            while (!Thread.interrupted()) {
                boolean first = waiter.equals(waiting.peek());
                Optional<Ticket> ticket = first ? tryAdmit(need) : Optional.empty();
                if (ticket.isPresent()) {
                    return ticket.get();
                }
                wait(first ? LOOK_MILLIS : 0);
            }
            throw new CancellationException();
        } catch (InterruptedException e) {
            throw new CancellationException();
        } finally {
            waiting.remove(waiter);
            notifyAll();
        }
    }

    synchronized Optional<Ticket> tryAdmit(Need need) {
        Look look = gauges.get();
        if (!hasRoom(need, look)) {
            return Optional.empty();
        }
        lastAdmitted = look.millis();
        Ticket ticket = new Ticket(need, look.millis());
        running.add(ticket);
        return Optional.of(ticket);
    }

    private boolean hasRoom(Need need, Look look) {
        List<Need> held = running.stream()
                .flatMap(ticket -> ticket.holds(look.millis()).stream())
                .toList();
        if (held.contains(Need.QUIET)) {
            return false;
        }
        boolean fits = held.stream().mapToInt(this::coresFor).sum() + coresFor(need) <= cores;
        if (running.isEmpty() || (fits && running.size() < cores && look.freeBytes() >= SPARE_BYTES)) {
            return true;
        }
        long gap = look.millis() - lastAdmitted;
        // Those that hold a core may be asleep; and under another program's load, a run must still get somewhere.
        return running.size() < mostTrials
                && look.freeBytes() >= SPARE_BYTES
                && (fits
                        ? look.load() < FULL
                                || (look.queue() < LONGEST_QUEUE && gap >= running.size() * CROWDED_GAP_MILLIS)
                        : look.load() < IDLE && gap >= IDLE_GAP_MILLIS);
    }

    private int coresFor(Need need) {
        return need == Need.BUSY || need == Need.QUIET ? cores : 1;
    }

    /** One trial's place, from its admission to its end. */
    final class Ticket implements AutoCloseable {
        private final Need need;
        private final long admitted;
        private volatile boolean started;

        private Ticket(Need need, long admitted) {
            this.need = need;
            this.admitted = admitted;
        }

        /** Its first message has entered. It takes no lock, since the trial's journal calls it. */
        void started() {
            started = true;
        }

        private Optional<Need> holds(long now) {
            if (need == Need.BUSY || (need != Need.START && now - admitted < LONGEST_HOLD_MILLIS)) {
                return Optional.of(need);
            }
            return started ? Optional.empty() : Optional.of(Need.START);
        }

        @Override
        public void close() {
            synchronized (Machine.this) {
                running.remove(this);
            }
        }
    }
}
