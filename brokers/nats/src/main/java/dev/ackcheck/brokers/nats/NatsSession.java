package dev.ackcheck.brokers.nats;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.Bounded;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.oracles.history.Setup.Measure;
import dev.ackcheck.oracles.history.Setup.Prefetches;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Wire;
import io.nats.client.api.MessageInfo;
import io.nats.client.api.StreamConfiguration;
import io.nats.client.api.StreamInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One trial's streams, its tap and its driver. */
record NatsSession(Topology topology, Wire wire, Consumers consumers, NatsDriver driver, Tap tap, DeadInstances dead)
        implements Session {
    private static final String ADVISORIES = "JetStream's advisories";

    @Override
    public int port() {
        return tap.port();
    }

    @Override
    public String url() {
        return tap.scheme("nats", "tls") + "127.0.0.1:" + port();
    }

    @Override
    public boolean copiesCanRace(boolean keyed) {
        return true;
    }

    @Override
    public void send(List<Outgoing> messages) {
        driver.publish(topology.source(), messages);
    }

    @Override
    public int offer(List<Outgoing> messages) {
        return driver.offer(topology.source(), messages);
    }

    @Override
    public List<Setup> survey() {
        List<Setup> facts = new ArrayList<>();
        for (StreamInfo stream : driver.streams()) {
            StreamConfiguration config = stream.getConfiguration();
            config.getSubjects().stream()
                    .filter(topology::isDeadLetter)
                    .map(DeadLettersGo::new)
                    .forEach(facts::add);
            topology.judged()
                    .filter(subject -> driver.streamsOf(subject).contains(config.getName()))
                    .flatMap(subject -> boundsOf(config).map(bound -> bound.on(subject, topology.source())))
                    .forEach(facts::add);
        }
        for (Reader reader : tap.call(consumers::read)) {
            if (reader.config().getMaxDeliver() > 0) {
                facts.add(new DeadLettersGo(ADVISORIES));
            }
            if (reader.config().getDeliverSubject() != null
                    && reader.config().getMaxAckPending() <= 0
                    && !reader.config().isFlowControl()) {
                facts.add(new Prefetches(0));
            }
        }
        return facts;
    }

    private static Stream<Bounded> boundsOf(StreamConfiguration stream) {
        return Stream.of(
                        bound("max_msgs", Measure.MESSAGES, stream.getMaxMsgs()),
                        bound("max_msgs_per_subject", Measure.MESSAGES, stream.getMaxMsgsPerSubject()),
                        bound("max_bytes", Measure.BYTES, stream.getMaxBytes()),
                        bound("max_age", Measure.MILLIS, stream.getMaxAge().toMillis()))
                .filter(bound -> bound.amount() > 0);
    }

    private static Bounded bound(String setting, Measure measure, long amount) {
        return new Bounded(setting + " " + amount + (measure == Measure.MILLIS ? " ms" : ""), measure, amount, false);
    }

    @Override
    public List<Letter> deadLetters() {
        List<Letter> letters = new ArrayList<>();
        driver.advisories.all().forEach((about, fields) -> tap.call(() -> consumers
                        .find(about.stream(), about.consumer())
                        .flatMap(reader -> reader.delivery(about.sequence())))
                .ifPresent(delivery -> letters.add(new Letter(
                        delivery.stamps(),
                        ADVISORIES,
                        driver.message(about.stream(), about.sequence())
                                .map(kept -> Content.arrival(kept).body())
                                .orElse(""),
                        fields))));
        for (StreamInfo stream : driver.streams()) {
            for (MessageInfo message : driver.stored(stream.getConfiguration().getName(), ">", 1)) {
                String subject = requireNonNull(message.getSubject());
                if (topology.isDeadLetter(subject)) {
                    Arrival read = Content.arrival(message);
                    letters.add(new Letter(Content.identify(wire, message), subject, read.body(), read.headers()));
                }
            }
        }
        return letters;
    }

    @Override
    public long backlog() {
        return tap
                .call(() -> consumers.read().stream()
                        .filter(reader -> !reader.abandoned())
                        .toList())
                .stream()
                .flatMap(reader -> driver.consumer(reader.stream(), reader.name()).stream())
                .mapToLong(info -> info.getNumPending() + info.getNumAckPending())
                .sum();
    }

    @Override
    public List<Remnant> remains() {
        List<Remnant> remains = new ArrayList<>();
        for (StreamInfo info : driver.streams()) {
            String stream = info.getConfiguration().getName();
            for (MessageInfo message : driver.stored(stream, ">", 1)) {
                String subject = requireNonNull(message.getSubject());
                tap.call(() -> placeOf(stream, subject, message.getSeq()))
                        .ifPresent(place -> remains.add(new Remnant(Content.identify(wire, message), subject, place)));
            }
        }
        return remains;
    }

    /** Nowhere if it was acked, though a stream with limits retention still stores it. */
    private Optional<Place> placeOf(String stream, String subject, long sequence) {
        List<Reader> readers = consumers.read().stream()
                .filter(reader -> reader.stream().equals(stream) && reader.wants(subject))
                .toList();
        List<Reader.State> states = readers.stream()
                .flatMap(reader -> reader.delivery(sequence).stream()
                        .map(delivery -> driver.advisories.gaveUp(reader, sequence)
                                ? Reader.State.TERMINATED
                                : delivery.state()))
                .toList();
        if (states.isEmpty() || states.contains(Reader.State.IN_HAND) || states.contains(Reader.State.RETURNED)) {
            return Optional.of(topology.placeOf(subject, !readers.isEmpty(), false));
        }
        return states.contains(Reader.State.TERMINATED) ? Optional.of(Place.DEAD_LETTER) : Optional.empty();
    }

    @Override
    public List<Arrival> arrivals(String output) {
        return driver.streamsOf(output).stream()
                .flatMap(stream -> driver.stored(stream, output, 1).stream())
                .map(Content::arrival)
                .toList();
    }

    @Override
    public boolean sourceExists() {
        return !driver.streamsOf(topology.source()).isEmpty();
    }

    @Override
    public void beforeStop() {
        tap.shut();
    }

    @Override
    public void afterRestart() {
        driver.close();
        driver.connect();
        tap.listen();
    }

    @Override
    public void cut(Runnable first) {
        tap.cut(first);
    }

    @Override
    public void disconnect(int instance) {
        tap.disconnect(instance);
        dead.add(instance);
    }

    @Override
    public Optional<String> fastForward() {
        return dead.fastForward();
    }

    @Override
    public boolean timerRunning() {
        return dead.timerRunning();
    }

    @Override
    public void close() {
        tap.close();
        driver.close();
    }
}
