package dev.ackcheck.brokers.resp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import io.lettuce.core.protocol.CommandType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lists in which a job library's queues wait, and what its workers have taken from them. */
public final class JobLists {
    private final Connection redis;
    private final Topology topology;
    private final Wire wire;
    private final JobFormat format;
    private final Keyspace keyspace;
    private final Set<String> read = ConcurrentHashMap.newKeySet();
    private final Map<String, Map<String, JobFormat.Stored>> taken = new ConcurrentHashMap<>();

    public JobLists(Connection redis, Topology topology, Wire wire, JobFormat format) {
        this.redis = redis;
        this.topology = topology;
        this.wire = wire;
        this.format = format;
        keyspace = new Keyspace(redis, topology);
    }

    /** A worker waits on this list. */
    public void isRead(String key) {
        read.add(key);
    }

    public void taken(String queue, JobFormat.Stored job) {
        if (job.stamp() == null && topology.outputs().contains(queue)) {
            taken.computeIfAbsent(queue, first -> new ConcurrentHashMap<>()).put(job.identity(), job);
        }
    }

    /** Returns how many were accepted: all, or none if Redis is out of memory. */
    public int offer(List<Outgoing> messages) {
        Stream<String> jobs = messages.stream().map(message -> format.write(message, topology.source()));
        Resp reply = redis.attempt(
                CommandType.LPUSH,
                Stream.concat(Stream.of(format.keyOf(topology.source())), jobs).toArray(String[]::new));
        if (reply.error() && !redis.isFull(reply.text())) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "Redis did not take a job (" + reply.text() + "). Check consumes.from and broker.config.");
        }
        return reply.error() ? 0 : messages.size();
    }

    public void send(List<Outgoing> messages) {
        if (offer(messages) < messages.size()) {
            throw new Obstacle(Cause.BROKER_UNAVAILABLE, "Redis refused a job. Check its maxmemory in broker.config.");
        }
    }

    public long waiting() {
        return Stream.concat(read.stream(), Stream.of(format.keyOf(topology.source())))
                .distinct()
                .mapToLong(
                        key -> Long.parseLong(redis.call(CommandType.LLEN, key).text()))
                .sum();
    }

    public boolean feedsTarget(String queue) {
        return topology.feedsTarget(queue) || read.contains(format.keyOf(queue));
    }

    /** With those that a worker took, since they are gone from the list. */
    public List<Arrival> arrivals(String output) {
        List<JobFormat.Stored> jobs = new ArrayList<>(in(format.keyOf(output)));
        // The newest is first in a list.
        Collections.reverse(jobs);
        return Stream.concat(taken.getOrDefault(output, Map.of()).values().stream(), jobs.stream())
                .filter(job -> job.stamp() == null)
                .map(job -> new Arrival(job.identity(), job.arguments(), job.fields()))
                .toList();
    }

    /** The jobs in a list or a sorted set. */
    public List<JobFormat.Stored> in(String key) {
        return keyspace.keys().contents(key, keyspace.keys().type(key)).stream()
                .flatMap(item -> format.read(item.text()).stream())
                .toList();
    }

    public Letter letter(JobFormat.Stored job, String where) {
        return new Letter(job.stamps(wire), where, job.arguments(), job.fields());
    }

    /** Those in queues and in other keys with a dead letter's name. */
    public List<Letter> deadLetters() {
        List<Letter> letters = new ArrayList<>();
        for (String key : redis.call(CommandType.KEYS, "*").texts()) {
            if (topology.isDeadLetter(format.queueOf(key))) {
                in(key).forEach(job -> letters.add(letter(job, format.queueOf(key))));
            }
        }
        Set<String> ofJobs =
                letters.stream().map(Letter::where).map(format::keyOf).collect(Collectors.toSet());
        keyspace.deadLetters(this::namedIn).stream()
                .filter(letter -> !ofJobs.contains(letter.where())
                        && !format.isBookkeeping(letter.where())
                        && format.read(letter.body()).isEmpty())
                .forEach(letters::add);
        return letters;
    }

    /** All but what is in the keys that the caller knows better. */
    public List<Remnant> remains(Predicate<String> known) {
        return keyspace.keys().search(key -> {
            if (format.isBookkeeping(key.name()) || known.test(key.name())) {
                return List.of();
            }
            String queue = format.queueOf(key.name());
            List<Remnant> jobs = in(key.name()).stream()
                    .map(job ->
                            new Remnant(job.stamps(wire), queue, topology.placeOf(queue, feedsTarget(queue), false)))
                    .toList();
            return jobs.isEmpty() ? keyspace.parkedIn(key, this::namedIn) : jobs;
        });
    }

    private List<Stamp> namedIn(List<String> texts) {
        return wire.messagesIn(String.join(" ", texts).getBytes(ISO_8859_1), "");
    }

    public void age(Duration skipped) {
        keyspace.keys().age(skipped);
    }
}
