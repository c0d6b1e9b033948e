package dev.ackcheck.brokers.bullmq;

import dev.ackcheck.brokers.resp.Keyspace;
import dev.ackcheck.brokers.resp.SessionOnRedis;
import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One trial's queues, its tap and its driver. What reads the tap's state runs on the tap's thread. */
record BullSession(Connection redis, Producer producer, Tap tap, Inventory inventory, Timers timers)
        implements SessionOnRedis {
    static Session open(Connection redis, int serverPort, Topology topology, Wire wire) {
        Release.check(topology.project());
        Producer producer = new Producer(topology.project(), serverPort);
        try {
            Queues queues = new Queues(topology, wire);
            Jobs jobs = new Jobs(wire, producer);
            Deliveries deliveries = new Deliveries();
            JobStore store = new JobStore(redis);
            Tap tap = SessionOnRedis.openTap(
                    redis, serverPort, topology, wire, link -> new JobCommands(link, wire, queues, jobs, deliveries));
            return new BullSession(
                    redis,
                    producer,
                    tap,
                    new Inventory(wire, queues, jobs, deliveries, store, new Keyspace(redis, topology)),
                    new Timers(queues, deliveries, store));
        } catch (RuntimeException e) {
            producer.close();
            throw e;
        }
    }

    @Override
    public void send(List<Outgoing> messages) {
        inventory.jobs().send(inventory.queues().source(), messages);
    }

    @Override
    public int offer(List<Outgoing> messages) {
        try {
            send(messages);
            return messages.size();
        } catch (Obstacle e) {
            if (redis.isFull(String.valueOf(e.getMessage()))) {
                return 0;
            }
            throw e;
        }
    }

    @Override
    public List<Setup> survey() {
        return Stream.concat(redis.memoryBound().stream(), Stream.of(new DeadLettersGo("the failed jobs")))
                .toList();
    }

    @Override
    public List<Letter> deadLetters() {
        return tap.call(inventory::deadLetters);
    }

    /** A failed job is retried, since a second add could be dropped for its jobId. */
    @Override
    public void redrive(Outgoing message) {
        tap.call(inventory::failed).stream()
                .filter(job -> Stamp.messages(inventory.jobs().identify(job))
                        .contains(message.stamp().message()))
                .findFirst()
                .ifPresentOrElse(producer::retry, () -> send(List.of(message)));
    }

    @Override
    public long backlog() {
        return tap.call(inventory::backlog);
    }

    @Override
    public List<Remnant> remains() {
        return tap.call(inventory::remains);
    }

    @Override
    public List<Arrival> arrivals(String output) {
        return tap.call(() -> inventory.arrivals(output));
    }

    @Override
    public void disconnect(int instance) {
        tap.disconnect(instance);
        timers.died(instance);
    }

    @Override
    public Optional<String> fastForward() {
        return tap.call(timers::fastForward);
    }

    @Override
    public boolean timerRunning() {
        return tap.call(timers::running);
    }

    @Override
    public void close() {
        try (redis;
                producer) {
            tap.close();
        }
    }
}
