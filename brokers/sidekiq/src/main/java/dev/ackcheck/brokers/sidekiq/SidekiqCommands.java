package dev.ackcheck.brokers.sidekiq;

import dev.ackcheck.brokers.resp.JobFormat;
import dev.ackcheck.brokers.resp.JobLists;
import dev.ackcheck.brokers.resp.ListCommands;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.resp.Command;
import dev.ackcheck.runtime.resp.Handover;
import dev.ackcheck.runtime.resp.Mode;
import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What one connection's commands mean. A job is acked as it is taken, and a failure puts it in the retry or the dead set. */
final class SidekiqCommands extends ListCommands {
    private static final Set<String> SETS = Set.of(Jobs.RETRY, Jobs.SCHEDULE, Jobs.DEAD);

    private final Jobs format;
    private final Set<String> taken;

    /** {@code taken} is shared by all connections. */
    SidekiqCommands(Link link, Wire wire, Jobs format, JobLists lists, Set<String> taken) {
        super(link, wire, format, lists, "sidekiq");
        this.format = format;
        this.taken = taken;
    }

    @Override
    public boolean isBrokers(Command command) {
        return super.isBrokers(command) || SETS.contains(command.callsScript() ? command.word(3) : command.word(1));
    }

    @Override
    public Optional<String> blindSpot(Command command, Mode mode) {
        if (command.name().matches("B?(RPOPLPUSH|LMOVE)") && command.word(1).startsWith("queue:")) {
            return Optional.of("The target fetches jobs by " + command.name()
                    + ", as super_fetch does. Only Sidekiq's basic fetch, by BRPOP, is supported.");
        }
        return command.name().equals("BRPOP")
                        && !command.word(1).startsWith("queue:")
                        && command.word(1).contains(":queue:")
                ? Optional.of("The target keeps its queues under a namespace. Run it with none.")
                : super.blindSpot(command, mode);
    }

    @Override
    protected Handover taken(String key, String text, JobFormat.Stored job) {
        List<Stamp> stamps = job.stamps(wire);
        if (stamps.stream().allMatch(stamp -> wire.follows(stamp.message()))) {
            taken.add(job.identity());
        }
        return new Delivery(link.instance(), format.queueOf(key), stamps);
    }

    @Override
    protected boolean isReturn(JobFormat.Stored job) {
        return job.stamp() != null || taken.contains(job.identity());
    }

    /** A stop pushes unfinished jobs back to the front. What comes from the retry set goes to the end. */
    @Override
    protected void returned(Command push, JobFormat.Stored job) {
        if (push.name().equals("RPUSH")) {
            reject(job, true);
        }
    }

    @Override
    protected void ran(Command command, Resp reply) {
        if (command.name().equals("ZADD") && SETS.contains(command.word(1))) {
            command.words().stream().flatMap(word -> format.read(word).stream()).forEach(job -> {
                if (command.word(1).equals(Jobs.SCHEDULE)) {
                    job.stamps(wire)
                            .forEach(stamp -> wire.saw(new Published(link.instance(), stamp.message(), Jobs.SCHEDULE)));
                } else {
                    reject(job, command.word(1).equals(Jobs.RETRY));
                }
            });
        }
    }

    private void reject(JobFormat.Stored job, boolean requeue) {
        job.stamps(wire)
                .forEach(stamp -> wire.saw(new Rejected(
                        link.instance(), stamp.message(), job.fields().getOrDefault("queue", ""), requeue)));
    }

    private record Delivery(int instance, String queue, List<Stamp> stamps) implements Handover {
        @Override
        public void report(Wire wire) {
            for (Stamp stamp : stamps) {
                wire.saw(new Delivered(instance, stamp.message(), stamp.copy(), queue, true));
                wire.saw(new Acked(instance, stamp.message(), queue, null));
            }
        }

        @Override
        public void reportWithheld(Wire wire) {
            stamps.forEach(stamp -> wire.saw(new DeliveryWithheld(instance, stamp.message(), true)));
        }
    }
}
