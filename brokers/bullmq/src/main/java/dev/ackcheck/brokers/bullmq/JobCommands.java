package dev.ackcheck.brokers.bullmq;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.resp.Command;
import dev.ackcheck.runtime.resp.Interpreter;
import dev.ackcheck.runtime.resp.Mode;
import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.msgpack.value.Value;

/** What one connection's calls of BullMQ's scripts, and their replies, mean. */
final class JobCommands implements Interpreter {
    private static final String LEASE = "lock";
    // What a worker waits on, a queue's settings, and what QueueEvents follows.
    private static final Pattern OWN_KEY = Pattern.compile(".+:.+:(marker|meta|events)");
    private static final Pattern ERROR_CODE = Pattern.compile("-\\d+");

    private final Link link;
    private final Wire wire;
    private final Queues queues;
    private final Jobs jobs;
    private final Deliveries deliveries;
    private final Set<Event> told = new HashSet<>();
    private final Set<String> lostLocks = new HashSet<>();
    private @Nullable Command latest;
    private @Nullable Script latestScript;

    JobCommands(Link link, Wire wire, Queues queues, Jobs jobs, Deliveries deliveries) {
        this.link = link;
        this.wire = wire;
        this.queues = queues;
        this.jobs = jobs;
        this.deliveries = deliveries;
    }

    @Override
    public Optional<String> blindSpot(Command command, Mode mode) {
        if (!(mode.otherDatabase() || mode.unpaired()) || scriptIn(command).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                mode.otherDatabase()
                        ? "The target keeps jobs outside database 0. Give it ${broker.url} with no other database."
                        : "The target gives BullMQ a connection that also uses Pub/Sub, MONITOR or CLIENT REPLY. Give it one of its own.");
    }

    @Override
    public boolean isBrokers(Command command) {
        String key = command.name().equals("XREAD")
                ? command.after("STREAMS", 1).stream().findFirst().orElse("")
                : command.word(1);
        return scriptIn(command).isPresent()
                || (!command.callsScript() && OWN_KEY.matcher(key).matches());
    }

    /** A job's data, progress and log are written under the job's key. */
    @Override
    public Stream<String> tiedTo(Command command) {
        return (command.callsScript() ? command.countedKeys(2) : List.of(command.word(1)))
                .stream().flatMap(key -> deliveries.stampsAt(key).stream()).map(Stamp::message);
    }

    @Override
    public Stream<Stamp> ackedBy(Command command) {
        return scriptIn(command).filter(script -> script.kind() == Script.Kind.COMPLETE).stream()
                .flatMap(script -> releasedBy(script).stream());
    }

    private List<Stamp> releasedBy(Script script) {
        return script.releases()
                .map(id -> deliveries.stampsOf(script.queue(), id))
                .orElse(List.of());
    }

    @Override
    public Optional<Hold> publishing(Command command) {
        return scriptIn(command)
                .filter(script -> script.kind() == Script.Kind.ADD)
                .flatMap(add -> wire.publishing(
                        link.instance(), Set.of(add.queue().name()), jobs.identify(add.added()), command::text));
    }

    @Override
    public void passed(Command command) {
        scriptIn(command).ifPresent(script -> {
            tellOnce(new Connected(link.instance(), "bullmq"));
            queues.saw(script);
            deliveries.passed(script, link.instance());
        });
    }

    @Override
    public List<Delivery> answered(Command command, Resp reply) {
        if (reply.error()) {
            // Clients probe with CLIENT, and send a script that the server lacks again in full.
            if (!command.name().equals("CLIENT") && !reply.text().startsWith("NOSCRIPT")) {
                wire.saw(new Refused(link.instance(), reply.text()));
            }
            return List.of();
        }
        return scriptIn(command).map(script -> ran(script, reply)).orElse(List.of());
    }

    private List<Delivery> ran(Script script, Resp reply) {
        int instance = link.instance();
        String queue = script.queue().name();
        // GIVE_BACK answers with a time to live, which is negative where there is none.
        if (ERROR_CODE.matcher(reply.text()).matches() && script.kind() != Script.Kind.GIVE_BACK) {
            wire.saw(new Refused(instance, refusal(queue, reply.text())));
            return List.of();
        }
        switch (script.kind()) {
            case FETCH -> tellOnce(new Subscribed(instance, queue, 0, false, 0));
            case COMPLETE ->
                releasedBy(script).forEach(stamp -> wire.saw(new Acked(instance, stamp.message(), queue, null)));
            case FAIL, DELAY, RETRY, GIVE_BACK ->
                releasedBy(script)
                        .forEach(stamp -> wire.saw(
                                new Rejected(instance, stamp.message(), queue, script.kind() != Script.Kind.FAIL)));
            case EXTEND_LOCK -> renewed(script, reply.text().equals("1") ? List.of() : script.renews());
            case EXTEND_LOCKS -> renewed(script, reply.texts());
            case ADD ->
                jobs.identify(script.added())
                        .forEach(stamp -> wire.saw(new Published(instance, stamp.message(), queue)));
            // In older versions, the check itself fails the jobs that stalled too often, and lists them first.
            case CHECK_STALLED ->
                reply.items().stream()
                        .limit(1)
                        .flatMap(failed -> failed.texts().stream())
                        .forEach(id -> deliveries.failedByCheck(script.queue(), id));
        }
        return reply.items().size() > 1
                        && !reply.at(0).items().isEmpty()
                        && script.token().isPresent()
                ? fetched(script, reply.at(1).text(), reply.at(0))
                : List.of();
    }

    private static String refusal(String queue, String code) {
        return code.equals("-2") || code.equals("-6")
                ? "the worker no longer has the lock of its job in " + queue
                : "a script of " + queue + " answered with code " + code;
    }

    /** A worker that was blocked asks once as it wakes, too late. One that asks again does heartbeat. */
    private void renewed(Script script, List<String> refused) {
        List<Stamp> stamps = new ArrayList<>();
        for (String id : script.renews()) {
            if (!refused.contains(id) || !lostLocks.add(script.queue().key(id))) {
                stamps.addAll(deliveries.stampsOf(script.queue(), id));
            }
        }
        if (!stamps.isEmpty()) {
            wire.saw(new LeaseRenewed(link.instance(), LEASE, Stamp.messages(stamps)));
        }
    }

    private List<Delivery> fetched(Script script, String id, Resp hash) {
        StoredJob job = StoredJob.of(script.queue(), id, hash);
        // A job that stalled too often is fetched only to be failed. No processor gets it, and none gives it up.
        List<Stamp> stamps = hash.field("defa").isPresent() ? List.of() : jobs.identify(job);
        Delivery delivery = new Delivery(link.instance(), job, stamps);
        deliveries.add(delivery);
        if (!stamps.isEmpty()) {
            script.option("lockDuration")
                    .filter(Value::isNumberValue)
                    .ifPresent(millis -> tellOnce(new Leased(
                            link.instance(), LEASE, millis.asNumberValue().toLong())));
        }
        return List.of(delivery);
    }

    /** Each command is asked about several times in a row, and telling its script is the tap's main cost. */
    private Optional<Script> scriptIn(Command command) {
        if (!command.equals(latest)) {
            latest = command;
            latestScript = Script.in(command).orElse(null);
        }
        return Optional.ofNullable(latestScript);
    }

    private void tellOnce(Event event) {
        if (told.add(event)) {
            wire.saw(event);
        }
    }
}
