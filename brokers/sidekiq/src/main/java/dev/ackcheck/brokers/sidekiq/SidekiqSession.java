package dev.ackcheck.brokers.sidekiq;

import dev.ackcheck.brokers.resp.JobFormat;
import dev.ackcheck.brokers.resp.JobLists;
import dev.ackcheck.brokers.resp.SessionOnLists;
import dev.ackcheck.brokers.resp.SessionOnRedis;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import io.lettuce.core.protocol.CommandType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One trial's queues, and Sidekiq's sets of jobs that are to be retried, are scheduled, or are dead. */
record SidekiqSession(Connection redis, Tap tap, JobLists lists, Wire wire) implements SessionOnLists {
    private static final Jobs FORMAT = new Jobs();
    private static final String DEAD_SET = "the dead set";

    static Session open(Connection redis, int serverPort, Topology topology, Wire wire) {
        JobLists lists = new JobLists(redis, topology, wire, FORMAT);
        Set<String> taken = new HashSet<>();
        return new SidekiqSession(
                redis,
                SessionOnRedis.openTap(
                        redis,
                        serverPort,
                        topology,
                        wire,
                        link -> new SidekiqCommands(link, wire, FORMAT, lists, taken)),
                lists,
                wire);
    }

    @Override
    public Map<String, String> environment() {
        return Map.of("REDIS_URL", url());
    }

    @Override
    public List<Setup> survey() {
        return Stream.concat(redis.memoryBound().stream(), Stream.of(new DeadLettersGo(DEAD_SET)))
                .toList();
    }

    @Override
    public List<Letter> deadLetters() {
        return Stream.concat(
                        lists.in(Jobs.DEAD).stream().map(job -> lists.letter(job, DEAD_SET)),
                        lists.deadLetters().stream()
                                .filter(letter -> !letter.where().equals(Jobs.DEAD)))
                .toList();
    }

    /** Its place in the dead set goes, as when an operator retries it. */
    @Override
    public void redrive(Outgoing message) {
        redis.call(CommandType.ZRANGE, Jobs.DEAD, "0", "-1").texts().stream()
                .filter(text -> FORMAT.read(text)
                        .filter(job -> Stamp.messages(job.stamps(wire))
                                .contains(message.stamp().message()))
                        .isPresent())
                .forEach(text -> redis.call(CommandType.ZREM, Jobs.DEAD, text));
        send(List.of(message));
    }

    @Override
    public long backlog() {
        return retrying() + lists.waiting();
    }

    private long retrying() {
        return Long.parseLong(redis.call(CommandType.ZCARD, Jobs.RETRY).text());
    }

    @Override
    public List<Remnant> remains() {
        Map<String, Place> sets = new TreeMap<>(
                Map.of(Jobs.RETRY, Place.WAITING, Jobs.SCHEDULE, Place.WAITING, Jobs.DEAD, Place.DEAD_LETTER));
        List<Remnant> remains = new ArrayList<>(lists.remains(sets::containsKey));
        sets.forEach((set, place) ->
                lists.in(set).forEach(job -> remains.add(new Remnant(job.stamps(wire), "the " + set + " set", place))));
        return remains;
    }

    @Override
    public void disconnect(int instance) {
        tap.disconnect(instance);
    }

    @Override
    public Optional<String> fastForward() {
        return Optional.empty();
    }

    /** By default the retries of one job take twenty days. */
    @Override
    public void skipWaitsPast(Duration horizon, Consumer<Skip> told) {
        long now = System.currentTimeMillis();
        List<String> first = redis.call(
                        CommandType.ZRANGEBYSCORE,
                        Jobs.RETRY,
                        Double.toString((now + horizon.toMillis()) / 1000.0),
                        "+inf",
                        "WITHSCORES",
                        "LIMIT",
                        "0",
                        "1")
                .texts();
        if (first.isEmpty()
                || redis.call(CommandType.ZREM, Jobs.RETRY, first.get(0)).text().equals("0")) {
            return;
        }
        Duration skipped = Duration.ofMillis((long) (Double.parseDouble(first.get(1)) * 1000) - now);
        told.accept(new Skip("moved a job from the retry set to its queue", skipped));
        lists.age(skipped);
        redis.call(
                CommandType.LPUSH,
                FORMAT.keyOf(JobFormat.parse(first.get(0)).path("queue").asText()),
                first.get(0));
    }

    @Override
    public boolean timerRunning() {
        return retrying() > 0;
    }
}
