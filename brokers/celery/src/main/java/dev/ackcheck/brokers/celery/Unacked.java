package dev.ackcheck.brokers.celery;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.resp.JobFormat;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.spi.Stamp;
import io.lettuce.core.protocol.CommandType;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** The tasks that workers have taken and not let go of, over all connections. Only the tap's thread uses it. */
final class Unacked {
    /** One task, by its delivery tag. */
    static final class Taken {
        final int instance;
        final String key;
        final String text;
        final JobFormat.Stored task;
        final List<Stamp> stamps;
        final Instant at = Instant.now();
        /** Whether its worker has noted it in Redis. */
        boolean noted;

        Taken(int instance, String key, String text, JobFormat.Stored task, List<Stamp> stamps) {
            this.instance = instance;
            this.key = key;
            this.text = text;
            this.task = task;
            this.stamps = stamps;
        }

        /** A task that was sent for later is no backlog, unless it is a retry. */
        boolean due() {
            return task.fields().getOrDefault("eta", "null").equals("null")
                    || task.stamp() != null
                    || !task.fields().getOrDefault("retries", "0").equals("0");
        }
    }

    private final Connection redis;
    private final Map<String, Taken> byTag = new LinkedHashMap<>();
    private final Map<Integer, Instant> died = new HashMap<>();
    private final Set<String> expiredOnce = new HashSet<>();
    private String hash = "unacked";
    private String index = "unacked_index";
    private Duration visibility = Duration.ofHours(1);

    Unacked(Connection redis) {
        this.redis = redis;
    }

    void add(Taken taken) {
        byTag.remove(taken.task.identity());
        byTag.put(taken.task.identity(), taken);
    }

    Optional<Taken> get(String tag) {
        return Optional.ofNullable(byTag.get(tag));
    }

    void remove(String tag) {
        byTag.remove(tag);
    }

    Stream<Taken> all() {
        return byTag.values().stream();
    }

    boolean owns(String key) {
        return key.equals(hash) || key.equals(index);
    }

    /** The keys' names can be set, so they are learnt from their use. */
    void keptIn(boolean isIndex, String key) {
        index = isIndex ? key : index;
        hash = isIndex ? hash : key;
    }

    void lastsFor(Duration timeout) {
        visibility = timeout;
    }

    void died(int instance) {
        died.putIfAbsent(instance, Instant.now());
    }

    /** Undoes the loss of what was taken and not yet noted, which would strike or not by luck. */
    void closeGap(IntPredicate gone) {
        restore(all().filter(taken -> !taken.noted && gone.test(taken.instance)).toList());
    }

    List<Taken> abandoned() {
        return all().filter(taken -> died.containsKey(taken.instance)).toList();
    }

    /** Those whose timeout has just run out. A worker's look for them could come at any time, but not twice in a row. */
    List<Taken> expired() {
        Instant limit = Instant.now().minus(visibility);
        return all().takeWhile(taken -> taken.at.isBefore(limit))
                .filter(taken -> died.containsKey(taken.instance) || expiredOnce.add(taken.task.identity()))
                .toList();
    }

    /** What would be left of the timeout of those whose worker has been dead for this long; nothing if there are none. */
    Optional<Duration> leftAfter(Duration wait) {
        return Optional.of(visibility.compareTo(wait) > 0 ? visibility.minus(wait) : Duration.ZERO)
                .filter(any -> abandoned().stream().anyMatch(taken -> Instant.now()
                        .isAfter(requireNonNull(died.get(taken.instance)).plus(wait))));
    }

    /** Does what a worker would once their timeout is up. The oldest is pushed last, to be taken first. */
    void restore(List<Taken> tasks) {
        for (int i = tasks.size() - 1; i >= 0; i--) {
            Taken taken = tasks.get(i);
            String tag = taken.task.identity();
            byTag.remove(tag);
            redis.call(CommandType.ZREM, index, tag);
            if (redis.call(CommandType.HDEL, hash, tag).text().equals("1") || !taken.noted) {
                redis.call(CommandType.RPUSH, taken.key, Tasks.redelivered(taken.text));
            }
        }
    }
}
