package dev.ackcheck.brokers.rabbitmq;

import static java.util.Objects.requireNonNull;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.impl.Method;
import dev.ackcheck.brokers.spi.Route;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.Setup.Prefetches;
import dev.ackcheck.oracles.history.Setup.PublishesUnconfirmed;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the methods of one channel into events. */
final class AmqpChannel {
    private record Reader(String queue, boolean autoAck, boolean exclusive, Map<String, Object> arguments) {}

    private final Link link;
    private final Wire wire;
    private final Queues queues;
    private final Outputs outputs;
    private final Unacked unacked;
    private final Map<String, Reader> consumers = new HashMap<>();
    private final Set<String> subscribed = new HashSet<>();
    private final Deque<Reader> awaitingReply = new ArrayDeque<>();
    private final Deque<AMQP.Queue.Declare> declaring = new ArrayDeque<>();
    private final Deque<String> deleting = new ArrayDeque<>();
    private boolean published;
    private boolean confirms;
    private int prefetch;

    AmqpChannel(Link link, Wire wire, Queues queues, Outputs outputs) {
        this.link = link;
        this.wire = wire;
        this.queues = queues;
        this.outputs = outputs;
        unacked = new Unacked(link, wire, queues);
    }

    void fromClient(AmqpCommand command) {
        Method method = command.method();
        if (method instanceof AMQP.Queue.Declare declare) {
            if (declare.getNowait()) {
                declared(declare.getQueue(), declare);
            } else {
                declaring.add(declare);
            }
        } else if (method instanceof AMQP.Queue.Delete delete) {
            if (delete.getNowait()) {
                queues.deleted(delete.getQueue());
            } else {
                deleting.add(delete.getQueue());
            }
        } else if (method instanceof AMQP.Queue.Bind bind) {
            queues.bound(bind.getExchange(), bind.getQueue(), true);
        } else if (method instanceof AMQP.Exchange.Bind bind) {
            queues.bound(bind.getSource(), bind.getDestination(), false);
        } else if (method instanceof AMQP.Basic.Consume consume) {
            Reader reader =
                    new Reader(consume.getQueue(), consume.getNoAck(), consume.getExclusive(), consume.getArguments());
            if (consume.getNowait()) {
                consumers.put(consume.getConsumerTag(), subscribe(reader));
            } else {
                awaitingReply.add(reader);
            }
        } else if (method instanceof AMQP.Basic.Qos qos) {
            prefetch = qos.getPrefetchCount();
        } else if (method instanceof AMQP.Confirm.Select || method instanceof AMQP.Tx.Select) {
            confirms = true;
        } else if (method instanceof AMQP.Basic.Get get) {
            awaitingReply.add(new Reader(get.getQueue(), get.getNoAck(), false, Map.of()));
        } else if (method instanceof AMQP.Basic.Publish publish) {
            publish(command, new Route(publish.getExchange(), publish.getRoutingKey()));
            return;
        } else if (method instanceof AMQP.Channel.Close) {
            closed();
        }
        unacked.pass(command);
    }

    private void publish(AmqpCommand command, Route route) {
        String destination = route.exchange().isEmpty() ? route.key() : route.exchange();
        Set<String> reached = route.exchange().isEmpty() ? Set.of(destination) : queues.reachedFrom(destination);
        List<Stamp> stamps = command.identify(wire);
        if (!stamps.isEmpty() && !confirms) {
            wire.learnt(new PublishesUnconfirmed("on a channel with no confirms"));
        }
        if (outputs.reachesSource(reached)) {
            Bounds.of(command.properties()).ifPresent(wire::learnt);
        }
        link.toBroker()
                .passUnless(
                        wire.publishing(link.instance(), reached, stamps, () -> route.key() + " " + command.text()),
                        () -> {
                            if (!outputs.expect(route)) {
                                // It would go uncounted, and the connection is about to end anyway.
                                link.close();
                                return;
                            }
                            published = true;
                            stamps.forEach(
                                    stamp -> wire.saw(new Published(link.instance(), stamp.message(), destination)));
                            link.toBroker().send(command.frames());
                        });
    }

    void fromBroker(AmqpCommand command) {
        Method method = command.method();
        if (method instanceof AMQP.Basic.Deliver deliver) {
            Reader reader =
                    requireNonNull(consumers.get(deliver.getConsumerTag()), "a delivery to an unknown consumer");
            if (outputs.reachesSource(Set.of(reader.queue()))) {
                wire.learnt(new Prefetches(reader.autoAck() ? 0 : prefetch));
            }
            deliver(command, deliver.getDeliveryTag(), reader);
            return;
        }
        if (method instanceof AMQP.Basic.GetOk got) {
            deliver(command, got.getDeliveryTag(), subscribe(awaitingReply.remove()));
            return;
        }
        if (method instanceof AMQP.Basic.ConsumeOk ok) {
            consumers.put(ok.getConsumerTag(), subscribe(awaitingReply.remove()));
        } else if (method instanceof AMQP.Basic.GetEmpty) {
            subscribe(awaitingReply.remove());
        } else if (method instanceof AMQP.Queue.DeclareOk ok) {
            declared(ok.getQueue(), declaring.remove());
        } else if (method instanceof AMQP.Queue.DeleteOk) {
            queues.deleted(deleting.remove());
        } else if (method instanceof AMQP.Channel.Close close) {
            wire.saw(new Refused(link.instance(), close.getReplyText()));
            closed();
        }
        link.toClient().send(command.frames());
    }

    private void declared(String queue, AMQP.Queue.Declare declare) {
        if (!declare.getPassive() && !queue.isEmpty()) {
            queues.declared(queue, declare.getArguments());
        }
    }

    private Reader subscribe(Reader reader) {
        String queue = reader.queue();
        if (subscribed.add(queue)) {
            queues.consumedByTarget(queue);
            if (!reader.autoAck()) {
                queues.consumerTimeoutMillis(queue, reader.arguments())
                        .ifPresent(millis -> wire.saw(new Leased(link.instance(), "consumer timeout", millis)));
            }
            wire.saw(new Subscribed(
                    link.instance(),
                    queue,
                    0,
                    reader.exclusive() || queues.singleActiveConsumer(queue),
                    queues.deliveryLimit(queue)));
        }
        return reader;
    }

    private void deliver(AmqpCommand command, long tag, Reader reader) {
        List<Stamp> stamps = command.identify(wire);
        link.passDelivery(stamps, reader.autoAck(), () -> {
            stamps.forEach(stamp -> wire.saw(
                    new Delivered(link.instance(), stamp.message(), stamp.copy(), reader.queue(), reader.autoAck())));
            if (reader.autoAck()) {
                stamps.forEach(stamp -> wire.saw(new Acked(link.instance(), stamp.message(), reader.queue(), null)));
            } else {
                unacked.add(tag, reader.queue(), stamps);
            }
            link.toClient().send(command.frames());
        });
    }

    boolean needsFlush() {
        return published || unacked.settledAny();
    }

    void closed() {
        published = false;
        unacked.close();
    }
}
