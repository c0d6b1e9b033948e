package dev.ackcheck.brokers.bullmq;

import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.resp.Resp;
import io.lettuce.core.protocol.CommandType;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Reads and changes queues on the server. Each step is one script, so that a job that moves meanwhile is not missed. */
record JobStore(Connection redis) {
    /** Where a job is, and the token in its lock, which is empty if it has none. */
    record Slot(Queue queue, String id, String state, String lock) {
        String key() {
            return queue.key(id);
        }
    }

    static final List<String> UNFINISHED =
            List.of("wait", "paused", "active", "prioritized", "delayed", "waiting-children");

    // Pairs of a queue's base and a state. A scheduler's next job is always there, and is no message.
    private static final String SLOTS = """
            local slots = {}
            for i = 1, #ARGV, 2 do
              local base, state = ARGV[i], ARGV[i + 1]
              local read = redis.call('TYPE', base .. state).ok == 'list' and 'LRANGE' or 'ZRANGE'
              for _, id in ipairs(redis.call(read, base .. state, 0, -1)) do
                if id:sub(1, 7) ~= 'repeat:' then
                  slots[#slots + 1] = {base, id, state, redis.call('GET', base .. id .. ':lock') or ''}
                end
              end
            end
            return slots
            """;
    private static final String HASHES = """
            local jobs = {}
            for _, key in ipairs(redis.call('KEYS', ARGV[1]:gsub('%p', '\\\\%0') .. '*')) do
              if redis.call('TYPE', key).ok == 'hash' and redis.call('HEXISTS', key, 'timestamp') == 1 then
                jobs[#jobs + 1] = {key:sub(#ARGV[1] + 1), redis.call('HGETALL', key)}
              end
            end
            return jobs
            """;
    // The first stalled check only marks a job, and the second moves it, so the mark is set too.
    private static final String EXPIRE = """
            local base, id, token = ARGV[1], ARGV[2], ARGV[3]
            if (redis.call('GET', base .. id .. ':lock') or token) ~= token then return 0 end
            redis.call('DEL', base .. id .. ':lock', base .. 'stalled-check')
            redis.call('SADD', base .. 'stalled', id)
            return 1
            """;

    List<Slot> slots(Collection<Queue> queues, List<String> states) {
        Stream<String> pairs =
                queues.stream().flatMap(queue -> states.stream().flatMap(state -> Stream.of(queue.base(), state)));
        return eval(SLOTS, pairs).items().stream()
                .map(Resp::texts)
                .map(slot -> new Slot(new Queue(slot.get(0)), slot.get(1), slot.get(2), slot.get(3)))
                .toList();
    }

    /** In any state, finished ones too. */
    List<StoredJob> jobsOf(Queue queue) {
        return eval(HASHES, Stream.of(queue.base())).items().stream()
                .map(job -> StoredJob.of(queue, job.at(0).text(), job.at(1)))
                .toList();
    }

    Resp hashOf(String key) {
        return redis.call(CommandType.HGETALL, key);
    }

    /** Every queue that a producer has opened, even if it has added nothing. */
    List<Queue> opened() {
        return redis.call(CommandType.KEYS, "*:*:meta").texts().stream()
                .filter(key -> redis.attempt(CommandType.HEXISTS, key, "opts.maxLenEvents")
                        .text()
                        .equals("1"))
                .map(Queue::owning)
                .toList();
    }

    /** Leaves the job for the next stalled check to move, unless another worker has locked it since. */
    boolean expireLock(Slot slot) {
        return eval(EXPIRE, Stream.of(slot.queue().base(), slot.id(), slot.lock()))
                .text()
                .equals("1");
    }

    private Resp eval(String script, Stream<String> arguments) {
        return redis.call(
                CommandType.EVAL,
                Stream.concat(Stream.of(script, "0"), arguments).toArray(String[]::new));
    }
}
