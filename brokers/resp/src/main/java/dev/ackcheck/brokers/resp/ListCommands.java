package dev.ackcheck.brokers.resp;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.resp.Command;
import dev.ackcheck.runtime.resp.Handover;
import dev.ackcheck.runtime.resp.Interpreter;
import dev.ackcheck.runtime.resp.Mode;
import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Wire;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The commands that job libraries on Redis lists share: BRPOP takes a job, and LPUSH publishes one. */
public abstract class ListCommands implements Interpreter {
    protected final Link link;
    protected final Wire wire;
    private final JobFormat format;
    private final JobLists lists;
    private final String library;
    private final Set<Event> told = new HashSet<>();

    protected ListCommands(Link link, Wire wire, JobFormat format, JobLists lists, String library) {
        this.link = link;
        this.wire = wire;
        this.format = format;
        this.lists = lists;
        this.library = library;
    }

    /** A worker is given this job, unless its client has gone. */
    protected abstract Handover taken(String key, String text, JobFormat.Stored job);

    /** Whether a job that is pushed is one that was in the broker before. */
    protected abstract boolean isReturn(JobFormat.Stored job);

    protected abstract void returned(Command push, JobFormat.Stored job);

    /** Any other command has succeeded. */
    protected abstract void ran(Command command, Resp reply);

    @Override
    public boolean isBrokers(Command command) {
        return command.name().equals("BRPOP") || !pushedBy(command).isEmpty() || format.isBookkeeping(command.word(1));
    }

    @Override
    public Optional<String> blindSpot(Command command, Mode mode) {
        return Optional.of("The target keeps jobs outside database 0. Give it ${broker.url} with no other database.")
                .filter(why -> mode.otherDatabase()
                        && (command.name().equals("BRPOP") || !pushedBy(command).isEmpty()));
    }

    private List<JobFormat.Stored> pushedBy(Command command) {
        return command.name().matches("[LR]PUSH")
                ? command.words().stream()
                        .skip(2)
                        .flatMap(text -> format.read(text).stream())
                        .toList()
                : List.of();
    }

    @Override
    public Optional<Hold> publishing(Command command) {
        List<JobFormat.Stored> jobs =
                pushedBy(command).stream().filter(job -> !isReturn(job)).toList();
        return jobs.isEmpty()
                ? Optional.empty()
                : wire.publishing(
                        link.instance(),
                        Set.of(format.queueOf(command.word(1))),
                        jobs.stream().flatMap(job -> job.stamps(wire).stream()).toList(),
                        () -> jobs.stream().map(JobFormat.Stored::arguments).collect(joining(" ")));
    }

    @Override
    public void passed(Command command) {
        if (command.name().equals("BRPOP")) {
            tellOnce(new Connected(link.instance(), library));
            for (String key :
                    command.words().subList(1, Math.max(1, command.words().size() - 1))) {
                if (!format.isBookkeeping(key)) {
                    lists.isRead(key);
                    tellOnce(new Subscribed(link.instance(), format.queueOf(key), 0, false, 0));
                }
            }
        }
    }

    @Override
    public List<Handover> answered(Command command, Resp reply) {
        if (reply.error()) {
            if (isBrokers(command) && !reply.text().startsWith("NOSCRIPT")) {
                wire.saw(new Refused(link.instance(), reply.text()));
            }
        } else if (command.name().equals("BRPOP") && reply.items().size() == 2) {
            String key = reply.at(0).text();
            Optional<JobFormat.Stored> job = format.read(reply.at(1).text());
            job.ifPresent(found -> lists.taken(format.queueOf(key), found));
            return job.map(found -> taken(key, reply.at(1).text(), found)).stream()
                    .toList();
        } else {
            pushedBy(command).forEach(job -> pushed(command, job));
            ran(command, reply);
        }
        return List.of();
    }

    private void pushed(Command command, JobFormat.Stored job) {
        if (isReturn(job)) {
            returned(command, job);
        } else {
            job.stamps(wire)
                    .forEach(stamp ->
                            wire.saw(new Published(link.instance(), stamp.message(), format.queueOf(command.word(1)))));
        }
    }

    protected final void tellOnce(Event event) {
        if (told.add(event)) {
            wire.saw(event);
        }
    }
}
