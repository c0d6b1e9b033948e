package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.resp.Keyspace;
import dev.ackcheck.brokers.resp.SessionOnRedis;
import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One trial's keys, its tap and its driver. What reads the tap's state runs on the tap's thread. */
record RedisSession(Entries entries, Connection redis, Tap tap, Inventory inventory, DeadInstances dead)
        implements SessionOnRedis {
    static Session open(Connection redis, int serverPort, Topology topology, Wire wire) {
        RedisDriver driver = new RedisDriver(redis);
        driver.declare(topology);
        Entries entries = new Entries(
                wire,
                driver,
                Bytes.of(topology.source()),
                topology.declared().stream()
                        .filter(stream -> stream.name().equals(topology.source()))
                        .mapToLong(stream ->
                                stream.arguments().get("max-length") instanceof Number length ? length.longValue() : 0)
                        .sum());
        Groups groups = new Groups(topology);
        Tap tap = SessionOnRedis.openTap(
                redis,
                serverPort,
                topology,
                wire,
                link -> new StreamCommands(link, wire, groups, entries, driver, topology.outputs()));
        return new RedisSession(
                entries,
                redis,
                tap,
                new Inventory(topology, wire, groups, entries, driver, new Keyspace(redis, topology)),
                new DeadInstances(groups, driver));
    }

    @Override
    public void send(List<Outgoing> messages) {
        if (!entries.send(messages)) {
            throw new Obstacle(Cause.BROKER_UNAVAILABLE, "Redis refused an entry. Raise maxmemory in broker.config.");
        }
    }

    @Override
    public int offer(List<Outgoing> messages) {
        return entries.send(messages) ? messages.size() : 0;
    }

    @Override
    public List<Setup> survey() {
        return Stream.concat(entries.bound(), redis.memoryBound().stream()).toList();
    }

    @Override
    public List<Letter> deadLetters() {
        return tap.call(() -> inventory.keyspace().deadLetters(entries::namedIn));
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
        return entries.in(Bytes.of(output));
    }

    @Override
    public void disconnect(int instance) {
        tap.disconnect(instance);
        dead.add(instance);
    }

    @Override
    public Optional<String> fastForward() {
        return tap.call(dead::fastForward);
    }

    @Override
    public boolean timerRunning() {
        return tap.call(dead::timerRunning);
    }

    @Override
    public void close() {
        tap.close();
        redis.close();
    }
}
