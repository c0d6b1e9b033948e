package dev.ackcheck.brokers.sqs;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Stamp;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One trial's queues, its tap and its driver. */
final class SqsSession implements Session {
    private static final Duration PROBE_INTERVAL = Duration.ofMillis(100);

    private final Topology topology;
    private final Traffic traffic;
    private final SqsDriver driver;
    private final Tap tap;
    private final Leftovers leftovers;
    private long probedAt = System.nanoTime() - PROBE_INTERVAL.toNanos();
    private boolean anyHidden;
    private Runnable restoreQueues = () -> {};

    SqsSession(Topology topology, Traffic traffic, SqsDriver driver, Tap tap) {
        this.topology = topology;
        this.traffic = traffic;
        this.driver = driver;
        this.tap = tap;
        leftovers = new Leftovers(topology, traffic, driver);
    }

    @Override
    public int port() {
        return tap.port();
    }

    @Override
    public String url() {
        return tap.scheme("http", "https") + "127.0.0.1:" + port();
    }

    @Override
    public Map<String, String> placeholders() {
        return Map.of("queue.url", Loopback.queueUrl(port(), topology.queues().get(0)));
    }

    @Override
    public Map<String, String> environment() {
        return Map.of("AWS_ENDPOINT_URL", url(), "AWS_ENDPOINT_URL_SQS", url());
    }

    /** Copies share a message group, with a key or without. */
    @Override
    public boolean copiesCanRace(boolean keyed) {
        return !Queues.isFifo(topology.source());
    }

    /** One by one, since ElasticMQ stores the entries of a batch call in any order. */
    @Override
    public void send(List<Outgoing> messages) {
        traffic.gate.whileShut(() -> {
            for (Outgoing message : messages) {
                traffic.stored(driver.send(topology.source(), message), List.of(message.stamp()));
                traffic.gate.favourRivalsOf(
                        message.lane() == 0
                                ? Set.of()
                                : holdersOf(message.stamp().message()));
            }
            return messages;
        });
    }

    @Override
    public int offer(List<Outgoing> messages) {
        return traffic.gate.whileShut(() -> {
            Map<String, Stamp> stored = new Loader(driver.queues(), topology.source()).send(messages);
            stored.forEach((id, stamp) -> traffic.stored(id, List.of(stamp)));
            return stored.size();
        });
    }

    @Override
    public List<Setup> survey() {
        return leftovers.deadLetterQueues().<Setup>map(DeadLettersGo::new).toList();
    }

    @Override
    public List<Letter> deadLetters() {
        return leftovers.deadLetters();
    }

    private Set<Integer> holdersOf(String message) {
        return traffic.receipts.stillOpen().stream()
                .filter(receipt -> receipt.stamps().stream()
                        .anyMatch(stamp -> stamp.message().equals(message)))
                .map(Receipt::instance)
                .collect(Collectors.toSet());
    }

    @Override
    public long backlog() {
        return feeding().mapToLong(QueueState::size).sum();
    }

    private Stream<QueueState> feeding() {
        return Stream.of(topology.queues(), topology.retry(), traffic.polled())
                .flatMap(Collection::stream)
                .distinct()
                .map(driver.queues()::state);
    }

    @Override
    public List<Remnant> remains() {
        return traffic.gate.whileShut(leftovers::collect);
    }

    @Override
    public List<Arrival> arrivals(String output) {
        return traffic.arrivals(output);
    }

    @Override
    public void beforeStop() {
        restoreQueues = driver.queues().save();
        tap.shut();
    }

    @Override
    public void afterRestart() {
        restoreQueues.run();
        tap.listen();
    }

    @Override
    public void cut(Runnable first) {
        tap.cut(first);
    }

    @Override
    public void disconnect(int instance) {
        traffic.gate.bar(instance);
        tap.disconnect(instance);
    }

    @Override
    public Optional<String> fastForward() {
        int released = traffic.gate.whileShut(this::releaseWhatTheDeadHeld);
        return released == 0
                ? Optional.empty()
                : Optional.of("ended the visibility timeout of " + released + " message(s)");
    }

    private int releaseWhatTheDeadHeld() {
        int released = 0;
        for (Receipt receipt : traffic.receipts.stillOpen()) {
            if (traffic.gate.barred(receipt.instance())) {
                released += driver.release(receipt) ? 1 : 0;
                traffic.receipts.close(receipt);
            }
        }
        return released;
    }

    /** A live instance's messages count too: leaving one to time out is how an SQS consumer rejects it. */
    @Override
    public boolean timerRunning() {
        if (System.nanoTime() - probedAt >= PROBE_INTERVAL.toNanos()) {
            anyHidden = feeding().anyMatch(queue -> queue.hidden() > 0);
            probedAt = System.nanoTime();
        }
        return anyHidden;
    }

    @Override
    public void close() {
        tap.close();
    }
}
