package dev.ackcheck.brokers.celery;

import dev.ackcheck.brokers.resp.JobFormat;
import dev.ackcheck.brokers.resp.JobLists;
import dev.ackcheck.brokers.resp.ListCommands;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.resp.Command;
import dev.ackcheck.runtime.resp.Handover;
import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What one connection's commands mean. A worker notes each task under its delivery tag, and an ack removes that note. */
final class CeleryCommands extends ListCommands {
    private static final String LEASE = "visibility timeout";

    private final Tasks format;
    private final Unacked unacked;
    /** The tag that was last read back. Its removal is then part of putting its task back, and no ack. */
    private String restoring = "";

    CeleryCommands(Link link, Wire wire, Tasks format, JobLists lists, Unacked unacked) {
        super(link, wire, format, lists, "celery");
        this.format = format;
        this.unacked = unacked;
    }

    @Override
    public boolean isBrokers(Command command) {
        return super.isBrokers(command)
                || unacked.owns(command.word(1))
                || format.isBookkeeping(command.callsScript() ? command.word(3) : "")
                || Stream.of(2, 3).anyMatch(at -> unacked.get(command.word(at)).isPresent());
    }

    @Override
    protected Handover taken(String key, String text, JobFormat.Stored task) {
        Unacked.Taken taken = new Unacked.Taken(link.instance(), key, text, task, task.stamps(wire));
        unacked.add(taken);
        return new Handover() {
            @Override
            public List<Stamp> stamps() {
                return taken.stamps;
            }

            @Override
            public void report(Wire trial) {
                taken.stamps.forEach(stamp -> trial.saw(
                        new Delivered(taken.instance, stamp.message(), stamp.copy(), format.queueOf(key), false)));
            }

            @Override
            public void reportWithheld(Wire trial) {
                taken.stamps.forEach(stamp -> trial.saw(new DeliveryWithheld(taken.instance, stamp.message(), false)));
            }
        };
    }

    private Optional<Unacked.Taken> ackOf(Command command) {
        return unacked.get(command.word(2))
                .filter(any -> command.name().equals("HDEL") && !command.word(2).equals(restoring));
    }

    @Override
    public Stream<Stamp> ackedBy(Command command) {
        return ackOf(command).stream().flatMap(taken -> taken.stamps.stream());
    }

    @Override
    protected boolean isReturn(JobFormat.Stored task) {
        return task.identity().equals(restoring) || unacked.get(task.identity()).isPresent();
    }

    /** Another instance's push is its timeout, and no word of its holder's. */
    @Override
    protected void returned(Command push, JobFormat.Stored task) {
        unacked.get(task.identity()).filter(taken -> taken.noted).ifPresent(taken -> {
            unacked.remove(task.identity());
            if (taken.instance == link.instance()) {
                taken.stamps.forEach(stamp ->
                        wire.saw(new Rejected(link.instance(), stamp.message(), format.queueOf(taken.key), true)));
            }
        });
        restoring = "";
    }

    @Override
    protected void ran(Command command, Resp reply) {
        switch (command.name()) {
            case "ZADD" -> unacked.get(command.word(3)).ifPresent(any -> unacked.keptIn(true, command.word(1)));
            case "HSET" ->
                unacked.get(command.word(2)).ifPresent(taken -> {
                    taken.noted = true;
                    unacked.keptIn(false, command.word(1));
                });
            case "HGET" -> restoring = unacked.owns(command.word(1)) ? command.word(2) : restoring;
            case "HDEL" ->
                ackOf(command).ifPresent(taken -> {
                    unacked.remove(command.word(2));
                    taken.stamps.forEach(stamp ->
                            wire.saw(new Acked(link.instance(), stamp.message(), format.queueOf(taken.key), null)));
                });
            case "ZREVRANGEBYSCORE" -> sweeps(command);
            default -> {}
        }
    }

    /** A worker asks for what was taken before now, less its timeout. */
    private void sweeps(Command command) {
        if (command.word(1).contains("unacked") && command.word(2).matches("\\d+(\\.\\d+)?")) {
            Duration timeout = Duration.ofSeconds(
                    Math.round(System.currentTimeMillis() / 1000.0 - Double.parseDouble(command.word(2))));
            unacked.lastsFor(timeout);
            tellOnce(new Leased(link.instance(), LEASE, timeout.toMillis()));
        }
    }
}
