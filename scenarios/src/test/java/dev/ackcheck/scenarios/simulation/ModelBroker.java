package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.history.Cue.LetterRead;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.scenarios.Letters;
import dev.ackcheck.scenarios.simulation.Model.Redelivery;
import dev.ackcheck.scenarios.simulation.Model.WhenFull;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One queue with its dead letters, and what a tap in front of it would record. */
final class ModelBroker implements Letters {
    static final String QUEUE = "orders";
    static final String DEAD = "orders.dead";
    static final int BOUND = 10;
    private static final String LEASE = "ack wait";
    private static final long LEASE_MILLIS = 30_000;

    /** A message as the queue holds it. */
    static final class Copy {
        final String message;
        final int number;
        final boolean deletion;
        int deliveries;
        private @Nullable Instance holder;
        private int lastHolder;
        private long expires;

        Copy(String message, int number, boolean deletion) {
            this.message = message;
            this.number = number;
            this.deletion = deletion;
        }
    }

    final Map<String, Hold> heldDeliveries = new HashMap<>();
    final Map<String, Hold> heldAcks = new HashMap<>();
    private final World world;
    private final VirtualClock clock;
    private final List<Copy> queue = new ArrayList<>();
    private final Map<String, LetterRead> letters = new LinkedHashMap<>();
    private final Set<LetterRead> read = new HashSet<>();
    private final List<Map.Entry<Instance, Runnable>> buffered = new ArrayList<>();
    private long awaySince = -1;

    ModelBroker(World world, VirtualClock clock) {
        this.world = world;
        this.clock = clock;
    }

    /** Returns whether the queue accepted it. */
    boolean offer(Copy copy) {
        if (world.model.whenFull != WhenFull.UNBOUNDED && queue.size() >= BOUND) {
            if (world.model.whenFull == WhenFull.REFUSES) {
                return false;
            }
            queue.remove(0);
        }
        queue.add(copy);
        dispatch();
        return true;
    }

    void connected(Instance instance) {
        clock.record(new Connected(instance.number, "model"));
        if (world.model.consumes()) {
            clock.record(new Subscribed(instance.number, QUEUE, 0, false, 0));
        }
        if (world.model.redelivery == Redelivery.ON_EXPIRY) {
            clock.record(new Leased(instance.number, LEASE, LEASE_MILLIS));
        }
        resume();
    }

    void dispatch() {
        clock.after(1, () -> {
            for (Copy copy : List.copyOf(queue)) {
                if (copy.holder == null && !isAway()) {
                    Optional<Instance> taker = world.running().stream()
                            .filter(Instance::hasRoom)
                            .min(Comparator.comparing((Instance one) -> one.number == copy.lastHolder)
                                    .thenComparing(Instance::deliveriesInHand));
                    if (taker.isEmpty()) {
                        return;
                    }
                    deliver(copy, taker.get());
                }
            }
        });
    }

    private void deliver(Copy copy, Instance instance) {
        copy.holder = instance;
        copy.lastHolder = instance.number;
        copy.deliveries++;
        copy.expires = clock.millis() + LEASE_MILLIS;
        if (world.model.redelivery == Redelivery.ON_EXPIRY) {
            watchLease(copy, copy.deliveries);
        }
        Runnable arrive = () -> {
            if (instance.isAlive() && instance.equals(copy.holder)) {
                clock.record(new Delivered(instance.number, copy.message, copy.number, QUEUE, false));
                instance.work(new Job(instance, copy.message, copy), world.model.handler);
            }
        };
        Hold hold = heldDeliveries.get(copy.message);
        if (hold != null && hold.active()) {
            clock.record(new DeliveryWithheld(instance.number, copy.message, false));
            hold.onRelease(arrive);
        } else {
            arrive.run();
        }
    }

    private void watchLease(Copy copy, int delivery) {
        clock.after(LEASE_MILLIS / 3, () -> {
            Instance holder = copy.holder;
            if (holder == null || copy.deliveries != delivery || !queue.contains(copy)) {
                return;
            }
            if (holder.isConnected() && !world.model.is(Model.Trait.NEVER_RENEWS)) {
                copy.expires = clock.millis() + LEASE_MILLIS;
                clock.record(new LeaseRenewed(holder.number, LEASE, List.of(copy.message)));
            }
            if (clock.millis() >= copy.expires) {
                free(copy);
            } else {
                watchLease(copy, delivery);
            }
        });
    }

    private void free(Copy copy) {
        copy.holder = null;
        dispatch();
    }

    void ack(Job job) {
        Runnable ack = () -> {
            if (job.instance().isConnected()) {
                clock.record(new Acked(job.instance().number, job.message(), QUEUE, null));
                queue.remove(job.delivery());
            }
        };
        Hold hold = heldAcks.get(job.message());
        if (hold != null && hold.active()) {
            clock.record(new AckWithheld(job.instance().number, job.message()));
            hold.onRelease(ack);
        } else {
            ack.run();
        }
    }

    void requeue(Job job) {
        clock.record(new Rejected(job.instance().number, job.message(), QUEUE, true));
        free(job.delivery());
    }

    void deadLetter(Job job, Map<String, String> fields) {
        clock.record(new Rejected(job.instance().number, job.message(), QUEUE, false));
        queue.remove(job.delivery());
        letters.put(job.message(), new LetterRead(job.message(), DEAD, true, fields));
    }

    private List<Copy> abandoned() {
        return queue.stream()
                .filter(copy -> copy.holder != null && !copy.holder.isAlive())
                .toList();
    }

    void freeAbandoned() {
        abandoned().forEach(this::free);
    }

    void died(Instance instance, boolean realTime) {
        if (world.model.redelivery == Redelivery.ON_DISCONNECT) {
            freeAbandoned();
        } else if (!realTime && timerRunning()) {
            clock.record(new FastForwarded(instance.number, "its leases were ended"));
            freeAbandoned();
        }
    }

    boolean timerRunning() {
        return world.model.redelivery == Redelivery.ON_EXPIRY && !abandoned().isEmpty();
    }

    void interrupt(Outage how) {
        clock.record(new BrokerInterrupted(how));
        awaySince = clock.millis();
        if (how == Outage.STOPPED) {
            world.running().forEach(Instance::loseConnection);
            queue.forEach(this::free);
            queue.removeIf(copy -> world.model.is(Model.Trait.TRANSIENT_MESSAGES));
        }
    }

    void recover() {
        clock.record(new BrokerRecovered(clock.millis() - awaySince));
        awaySince = -1;
        resume();
    }

    boolean isAway() {
        return awaySince >= 0;
    }

    /** A client keeps what it cannot send in its memory. */
    void whenReachable(Instance instance, Runnable send) {
        if (!isAway() && instance.isConnected()) {
            send.run();
        } else {
            buffered.add(Map.entry(instance, send));
        }
    }

    private void resume() {
        List<Map.Entry<Instance, Runnable>> waiting = List.copyOf(buffered);
        buffered.clear();
        waiting.forEach(send -> whenReachable(send.getKey(), send.getValue()));
        dispatch();
    }

    long backlog() {
        return queue.size();
    }

    Stream<Found> remains() {
        return Stream.concat(
                queue.stream().map(copy -> new Found(copy.message, Place.WAITING, QUEUE)),
                letters.keySet().stream().map(message -> new Found(message, Place.DEAD_LETTER, DEAD)));
    }

    @Override
    public void read() {
        letters.values().stream().filter(read::add).forEach(clock::record);
    }

    @Override
    public void redrive(String message) {
        world.send(message);
    }
}
