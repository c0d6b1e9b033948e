package dev.ackcheck.brokers.rabbitmq;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Route;
import dev.ackcheck.brokers.spi.Topology;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads what the target has published: from a queue itself, and from an exchange through a queue of our own. */
final class Outputs {
    private final Topology topology;
    private final Queues queues;
    private final RabbitDriver driver;
    private final Set<Route> bound = new HashSet<>();
    private final Set<String> copied = new HashSet<>();
    private List<String> boundQueues = List.of();
    private long taken;
    private boolean stopping;

    Outputs(Topology topology, Queues queues, RabbitDriver driver) {
        this.topology = topology;
        this.queues = queues;
        this.driver = driver;
    }

    /**
     * Binds under the very key of a publish before it passes, which suits every type of exchange. Returns false if it
     * is too late for that, since the broker is stopping.
     */
    synchronized boolean expect(Route route) {
        if (!topology.outputs().contains(route.exchange())
                || queues.names().contains(route.exchange())
                || bound.contains(route)) {
            return true;
        }
        if (!stopping) {
            bound.add(route);
            copied.add(route.exchange());
            driver.bindCopy(copyOf(route.exchange()), route);
        }
        return !stopping;
    }

    boolean reachesSource(Set<String> destinations) {
        return destinations.contains(topology.source());
    }

    /** Our copy of an exchange's messages is durable, and the queues that it stands for may not be. */
    synchronized void beforeStop(RabbitDriver inspector) {
        stopping = true;
        boundQueues = topology.outputs().stream()
                .flatMap(output -> queues.reachedFrom(output).stream())
                .filter(queue ->
                        queues.names().contains(queue) && inspector.state(queue).ready() > 0)
                .distinct()
                .toList();
    }

    synchronized List<String> lostQueues(RabbitDriver inspector) {
        return boundQueues.stream()
                .filter(queue -> !inspector.state(queue).exists())
                .toList();
    }

    /** A transient exchange loses its bindings in a restart. */
    synchronized void afterRestart() {
        stopping = false;
        bound.clear();
    }

    /** Reading takes, so a queue that the target reads is left to it. */
    synchronized List<Arrival> take(String output) {
        List<Arrival> arrivals = new ArrayList<>();
        boolean queue = queues.names().contains(output);
        boolean readable = queue ? !queues.consumed(output) : copied.contains(output);
        if (readable) {
            driver.takeAll(queue ? output : copyOf(output), (properties, body) -> {
                Map<String, String> headers = Content.headers(properties);
                headers.put("message-id", Objects.toString(properties.getMessageId(), ""));
                headers.put("correlation-id", Objects.toString(properties.getCorrelationId(), ""));
                arrivals.add(new Arrival(Long.toString(++taken), new String(body, ISO_8859_1), headers));
            });
        }
        return arrivals;
    }

    private static String copyOf(String exchange) {
        return "ackcheck.copy." + exchange;
    }

    synchronized void close() {
        driver.close();
    }
}
