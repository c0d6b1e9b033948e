package dev.ackcheck.brokers.push;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Wire;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One trial's sender. {@code consumes.from} is the path that it posts to. */
final class PushSession implements Session {
    /** A backoff this short is sat out even in a hurry. */
    private static final Duration BRIEF = Duration.ofMillis(500);

    private final Policy policy;
    private final Topology topology;
    private final Optional<String> deadLetters;
    private final Client client;
    private final Sender sender;

    PushSession(PushType type, Policy policy, Topology topology, Wire wire) {
        this.policy = policy;
        this.topology = topology;
        Integer port = topology.listen();
        if (port != null && !wire.network().enter(() -> FreePorts.isFree(port))) {
            throw new Obstacle(
                    Cause.PORT_TAKEN,
                    "Port " + port
                            + " is in use, and what answers there is not the target. Stop it, or pass the target ${port} and remove broker.listen.");
        }
        deadLetters = type.deadLetters(policy);
        client = new Client(wire.network());
        sender = new Sender(type, policy, topology, wire, client);
    }

    @Override
    public int port() {
        return 0;
    }

    @Override
    public String url() {
        return "";
    }

    @Override
    public Map<String, String> placeholders() {
        return Map.of("broker.secret", policy.get("secret"));
    }

    @Override
    public boolean copiesCanRace(boolean keyed) {
        return policy.concurrency > 1 && !(keyed && Boolean.parseBoolean(policy.get("ordered")));
    }

    @Override
    public void send(List<Outgoing> messages) {
        run(() -> sender.add(messages));
    }

    @Override
    public int offer(List<Outgoing> messages) {
        send(messages);
        return messages.size();
    }

    @Override
    public List<Setup> survey() {
        return deadLetters.<Setup>map(DeadLettersGo::new).stream().toList();
    }

    @Override
    public List<Letter> deadLetters() {
        return client.call(() -> deadLetters.stream()
                .flatMap(where -> sender.dead().stream()
                        .map(pending -> new Letter(
                                List.of(pending.message.stamp()),
                                where,
                                new String(pending.message.bytes(), ISO_8859_1),
                                Map.of(
                                        "attempts",
                                        Integer.toString(pending.attempts),
                                        "error",
                                        "status " + pending.lastStatus))))
                .toList());
    }

    @Override
    public long backlog() {
        return client.call(() -> sender.unacked().size());
    }

    @Override
    public List<Remnant> remains() {
        return Stream.concat(
                        client.call(() -> List.copyOf(sender.unacked())).stream()
                                .map(pending -> new Remnant(
                                        List.of(pending.message.stamp()), topology.source(), Place.WAITING)),
                        deadLetters().stream()
                                .map(letter -> new Remnant(letter.stamps(), letter.where(), Place.DEAD_LETTER)))
                .toList();
    }

    @Override
    public List<Arrival> arrivals(String output) {
        return List.of();
    }

    @Override
    public void beforeStop() {}

    @Override
    public void afterRestart() {}

    @Override
    public void disconnect(int instance) {
        run(() -> sender.died(instance));
    }

    @Override
    public void cut(Runnable first) {
        run(() -> {
            first.run();
            sender.hangUp(instance -> true);
        });
    }

    @Override
    public Optional<String> fastForward() {
        return Optional.empty();
    }

    @Override
    public void skipWaitsPast(Duration horizon, Consumer<Skip> told) {
        client.call(() -> sender.retryPast(Collections.max(List.of(horizon, BRIEF))))
                .ifPresent(wait -> {
                    told.accept(new Skip("sent a message again before its backoff was over", wait.getKey()));
                    run(wait.getValue());
                });
    }

    @Override
    public boolean timerRunning() {
        return client.call(() -> sender.backingOff().findAny().isPresent());
    }

    private void run(Runnable step) {
        client.call(() -> {
            step.run();
            return true;
        });
    }

    @Override
    public void close() {
        client.close();
    }
}
