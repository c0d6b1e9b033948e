package dev.ackcheck.brokers.rabbitmq;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Route;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Cue.QueueLost;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Waiting;
import dev.ackcheck.runtime.spi.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One virtual host, its tap and its driver. */
record RabbitSession(
        Topology topology,
        Wire wire,
        Queues queues,
        Outputs outputs,
        RabbitDriver driver,
        Tap tap,
        Runnable removeVhost)
        implements Session {
    @Override
    public int port() {
        return tap.port();
    }

    @Override
    public String url() {
        return "%s%s:%s@127.0.0.1:%d"
                .formatted(tap.scheme("amqp", "amqps"), RabbitBroker.USER, RabbitBroker.USER, port());
    }

    @Override
    public boolean copiesCanRace(boolean keyed) {
        return true;
    }

    @Override
    public void send(List<Outgoing> messages) {
        messages.stream().limit(1).map(Content::propertiesOf).forEach(properties -> Bounds.of(properties)
                .ifPresent(wire::learnt));
        driver.publish(route(), messages);
    }

    @Override
    public int offer(List<Outgoing> messages) {
        return driver.offer(route(), messages);
    }

    private Route route() {
        return Objects.requireNonNullElse(topology.via(), new Route("", topology.source()));
    }

    @Override
    public List<Setup> survey() {
        return Stream.<Setup>concat(
                        topology.judged().flatMap(queue -> Bounds.of(queues, queue)
                                .map(bound -> bound.on(queue, topology.source()))),
                        deadLetterQueues().map(DeadLettersGo::new))
                .toList();
    }

    private Stream<String> deadLetterQueues() {
        return Stream.concat(
                        queues.names().stream().filter(topology::isDeadLetter),
                        queues.names().stream()
                                .filter(this::feedsTarget)
                                .flatMap(queue -> queues.deadLetterQueuesOf(queue).stream()))
                .distinct();
    }

    @Override
    public List<Letter> deadLetters() {
        List<Letter> letters = new ArrayList<>();
        deadLetterQueues()
                .filter(queue -> !queues.consumed(queue))
                .forEach(queue -> driver.takeAll(
                        queue,
                        (properties, body) -> letters.add(new Letter(
                                Content.identify(wire, properties, body),
                                queue,
                                new String(body, ISO_8859_1),
                                Content.headersOfLetter(properties)))));
        return letters;
    }

    @Override
    public long backlog() {
        long ready = queues.names().stream()
                .filter(this::feedsTarget)
                .mapToLong(queue -> driver.state(queue).ready())
                .sum();
        return ready + queues.unacked();
    }

    private boolean feedsTarget(String queue) {
        return queues.consumed(queue) || topology.placeOf(queue, queues.leadsOn(queue), false) == Place.WAITING;
    }

    @Override
    public List<Remnant> remains() {
        awaitRequeue();
        List<Remnant> remains = new ArrayList<>();
        // Twice, since a message can expire from a queue not yet read into one already read.
        for (int pass = 0; pass < 2; pass++) {
            for (String queue : queues.names()) {
                driver.takeAll(
                        queue,
                        (properties, body) -> remains.add(new Remnant(
                                Content.identify(wire, properties, body),
                                queue,
                                topology.placeOf(
                                        queue,
                                        queues.leadsOn(queue),
                                        Content.header(properties, "x-death") != null
                                                && !queues.deadLettersOnwards(queue)))));
            }
        }
        return remains;
    }

    @Override
    public List<Arrival> arrivals(String output) {
        return outputs.take(output);
    }

    @Override
    public boolean sourceExists() {
        return driver.state(topology.source()).exists();
    }

    @Override
    public void beforeStop() {
        outputs.beforeStop(driver);
        tap.shut();
    }

    @Override
    public void afterRestart() {
        outputs.afterRestart();
        outputs.lostQueues(driver).forEach(queue -> wire.saw(new QueueLost(queue)));
        tap.listen();
    }

    @Override
    public void cut(Runnable first) {
        tap.cut(first);
    }

    @Override
    public void disconnect(int instance) {
        tap.disconnect(instance);
    }

    /** A queue drops a dead consumer and takes back its messages in one step. */
    private void awaitRequeue() {
        Waiting.soon().until(() -> queues.names().stream()
                .filter(queues::consumed)
                .allMatch(queue -> driver.state(queue).consumers() == 0));
    }

    /** A closed connection requeues at once, so there is only that to wait for. */
    @Override
    public Optional<String> fastForward() {
        if (tap.idle()) {
            awaitRequeue();
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        tap.close();
        outputs.close();
        driver.close();
        removeVhost.run();
    }
}
