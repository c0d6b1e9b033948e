package dev.ackcheck.brokers.redis;

import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.Setup.Bounded;
import dev.ackcheck.oracles.history.Setup.Measure;
import dev.ackcheck.oracles.history.Setup.Prefetches;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.resp.Bytes;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one connection's stream commands, and their replies, mean. */
final class StreamCommands implements Interpreter {
    private static final String LEASE = "idle time before a claim";
    private static final Set<String> OWN = Set.of("XADD", "XREADGROUP", "XACK", "XACKDEL", "XCLAIM", "XAUTOCLAIM");

    private final Link link;
    private final Wire wire;
    private final Groups groups;
    private final Entries entries;
    private final RedisDriver driver;
    private final List<String> outputs;
    private final Set<Group> subscribed = new HashSet<>();
    private long longestLease;

    StreamCommands(Link link, Wire wire, Groups groups, Entries entries, RedisDriver driver, List<String> outputs) {
        this.outputs = outputs;
        this.link = link;
        this.wire = wire;
        this.groups = groups;
        this.entries = entries;
        this.driver = driver;
    }

    @Override
    public Optional<String> blindSpot(Command command, Mode mode) {
        return BlindSpots.in(command, mode, entries.source());
    }

    @Override
    public Stream<Stamp> ackedBy(Command command) {
        return StreamSyntax.ackedIds(command).stream()
                .flatMap(id -> groups.unacked(StreamSyntax.group(command), id).stream())
                .flatMap(delivery -> delivery.stamps().stream());
    }

    @Override
    public void passed(Command command) {
        StreamSyntax.ackedIds(command).forEach(id -> groups.ackPassed(StreamSyntax.group(command), id));
        switch (command.name()) {
            case "XCLAIM", "XAUTOCLAIM" -> {
                looked(StreamSyntax.group(command), List.of(command.word(4)));
                claiming(command);
            }
            case "XADD", "XTRIM" ->
                StreamSyntax.maxLength(command)
                        .filter(length -> groups.judges(command.word(1)))
                        .ifPresent(length -> wire.learnt(new Bounded("MAXLEN " + length, Measure.MESSAGES, length, true)
                                .on(Bytes.text(command.word(1)), Bytes.text(entries.source()))));
            case "XPENDING" -> looked(StreamSyntax.group(command), command.after("IDLE", 3));
            case "XINFO" -> looked(new Group(command.word(2), command.word(3)), List.of());
            default -> {}
        }
        for (StreamSyntax.Read read : StreamSyntax.reads(command)) {
            if (read.newEntries() && !StreamSyntax.readOptions(command).has("COUNT")) {
                wire.learnt(new Prefetches(0));
            }
            if (!read.newEntries() || StreamSyntax.readOptions(command).has("CLAIM")) {
                looked(read.group(), StreamSyntax.readOptions(command).after("CLAIM", 0));
            }
        }
    }

    private void looked(Group group, List<String> leastIdle) {
        long millis = leastIdle.stream()
                .limit(1)
                .filter(word -> word.matches("\\d{1,15}"))
                .mapToLong(Long::parseLong)
                .sum();
        groups.looked(group, link.instance(), millis);
        if (millis > longestLease) {
            longestLease = millis;
            wire.saw(new Leased(link.instance(), LEASE, millis));
        }
    }

    @Override
    public boolean isBrokers(Command command) {
        return OWN.contains(command.name())
                || (command.name().startsWith("X") && command.word(1).equals(entries.source()))
                || !outputsOf(command).isEmpty();
    }

    /** A script may add to any stream among its keys. */
    private Set<String> outputsOf(Command command) {
        return command.callsScript()
                ? command.countedKeys(2).stream()
                        .map(Bytes::text)
                        .filter(outputs::contains)
                        .collect(Collectors.toSet())
                : Set.of();
    }

    @Override
    public Optional<Hold> publishing(Command command) {
        Set<String> scripted = outputsOf(command);
        if (!scripted.isEmpty()) {
            return wire.publishing(link.instance(), scripted, namedIn(command), command::text);
        }
        return command.name().equals("XADD")
                ? wire.publishing(link.instance(), Set.of(Bytes.text(command.word(1))), namedIn(command), command::text)
                : Optional.empty();
    }

    private List<Stamp> namedIn(Command add) {
        return entries.namedIn(add.words().stream().skip(2).toList());
    }

    /** A claim of what the instance has already, with no idle time asked, is a heartbeat. */
    private void claiming(Command claim) {
        List<Stamp> own = claim.words().stream()
                .skip(5)
                .flatMap(id -> groups.unacked(StreamSyntax.group(claim), id).stream())
                .filter(held ->
                        held.instance() == link.instance() && claim.word(4).equals("0"))
                .flatMap(held -> held.stamps().stream())
                .toList();
        if (!own.isEmpty()) {
            wire.saw(new LeaseRenewed(link.instance(), LEASE, Stamp.messages(own)));
        }
    }

    /** A read that blocks gets no reply to show that its group exists. */
    @Override
    public void running(Command command) {
        for (StreamSyntax.Read read : StreamSyntax.reads(command)) {
            if (!subscribed.contains(read.group())
                    && groups.judged(read.group())
                    && driver.position(read.group()).isPresent()) {
                subscribe(read.group());
            }
        }
    }

    private void subscribe(Group group) {
        if (groups.judged(group) && subscribed.add(group)) {
            groups.readBy(group, link.instance());
            wire.saw(new Subscribed(link.instance(), Bytes.text(group.stream()), 0, false, 0));
        }
    }

    @Override
    public List<Delivery> answered(Command command, Resp reply) {
        if (reply.error()) {
            // Clients probe with CLIENT, and create their group at every start.
            if (!command.name().equals("CLIENT") && !reply.text().startsWith("BUSYGROUP")) {
                wire.saw(new Refused(link.instance(), reply.text()));
            }
            return List.of();
        }
        StreamSyntax.ackedIds(command).forEach(id -> groups.acked(StreamSyntax.group(command), id)
                .ifPresent(delivery -> delivery.reportAcked(wire, link.instance())));
        if (command.name().equals("XADD")) {
            published(command);
        }
        return switch (command.name()) {
            case "XREADGROUP" -> read(command, reply);
            case "XCLAIM" -> deliveries(StreamSyntax.group(command), reply, false);
            case "XAUTOCLAIM" -> deliveries(StreamSyntax.group(command), reply.at(1), false);
            default -> List.of();
        };
    }

    private void published(Command add) {
        namedIn(add)
                .forEach(stamp -> wire.saw(new Published(link.instance(), stamp.message(), Bytes.text(add.word(1)))));
    }

    private List<Delivery> read(Command command, Resp reply) {
        List<Delivery> deliveries = new ArrayList<>();
        for (StreamSyntax.Read read : StreamSyntax.reads(command)) {
            subscribe(read.group());
            boolean autoAck =
                    read.newEntries() && StreamSyntax.readOptions(command).has("NOACK");
            reply.items().stream()
                    .filter(stream -> stream.at(0).text().equals(read.group().stream()))
                    .forEach(stream -> deliveries.addAll(deliveries(read.group(), stream.at(1), autoAck)));
        }
        return deliveries;
    }

    private List<Delivery> deliveries(Group group, Resp sent, boolean autoAck) {
        List<Delivery> deliveries = sent.items().stream()
                .filter(entry -> groups.judged(group) && delivers(group, entry))
                .map(entry -> {
                    boolean idOnly = entry.items().isEmpty();
                    String id = (idOnly ? entry : entry.at(0)).text();
                    Resp fields = idOnly ? driver.entry(group.stream(), id).orElse(Resp.NULL) : entry.at(1);
                    return new Delivery(
                            link.instance(), group, id, entries.identify(group.stream(), id, fields), autoAck);
                })
                .toList();
        deliveries.forEach(groups::delivered);
        return deliveries;
    }

    /** A deleted entry comes with no fields, and a JUSTID claim of what the instance has already is a heartbeat. */
    private boolean delivers(Group group, Resp entry) {
        if (!entry.items().isEmpty()) {
            return !entry.at(1).items().isEmpty();
        }
        return !entry.text().isEmpty()
                && groups.unacked(group, entry.text())
                        .filter(held -> held.instance() == link.instance())
                        .isEmpty();
    }
}
