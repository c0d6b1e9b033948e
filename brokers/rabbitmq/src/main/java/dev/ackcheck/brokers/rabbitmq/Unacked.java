package dev.ackcheck.brokers.rabbitmq;

import static java.util.Objects.requireNonNull;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.impl.Method;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The deliveries that one channel still owes an answer for, and the answers: single, multiple or transactional. */
final class Unacked {
    private enum Answer {
        ACK,
        REQUEUE,
        DISCARD
    }

    private record Delivery(String queue, List<Stamp> stamps) {}

    private final Link link;
    private final Wire wire;
    private final Queues queues;
    private final NavigableMap<Long, Delivery> deliveries = new TreeMap<>();
    private final Map<Long, Answer> answers = new LinkedHashMap<>();
    private boolean transactional;
    private boolean settledAny;
    private boolean closed;

    Unacked(Link link, Wire wire, Queues queues) {
        this.link = link;
        this.wire = wire;
        this.queues = queues;
    }

    void add(long tag, String queue, List<Stamp> stamps) {
        if (!closed) {
            deliveries.put(tag, new Delivery(queue, stamps));
            queues.countUnacked(1);
        }
    }

    /** Passes a client's command on, unless it would make a held ack take effect. */
    void pass(AmqpCommand command) {
        Method method = command.method();
        note(method);
        if (answers.isEmpty() || (transactional && !(method instanceof AMQP.Tx.Commit))) {
            link.toBroker().send(command.frames());
            return;
        }
        List<Stamp> acked = answers.entrySet().stream()
                .filter(answer -> answer.getValue() == Answer.ACK)
                .flatMap(answer -> requireNonNull(deliveries.get(answer.getKey())).stamps().stream())
                .toList();
        link.passAck(acked, () -> {
            link.toBroker().send(command.frames());
            answers.forEach(this::settle);
            answers.clear();
        });
    }

    private void note(Method method) {
        if (method instanceof AMQP.Basic.Ack ack) {
            answer(ack.getDeliveryTag(), ack.getMultiple(), Answer.ACK);
        } else if (method instanceof AMQP.Basic.Nack nack) {
            answer(nack.getDeliveryTag(), nack.getMultiple(), nack.getRequeue() ? Answer.REQUEUE : Answer.DISCARD);
        } else if (method instanceof AMQP.Basic.Reject reject) {
            answer(reject.getDeliveryTag(), false, reject.getRequeue() ? Answer.REQUEUE : Answer.DISCARD);
        } else if (method instanceof AMQP.Basic.Recover || method instanceof AMQP.Basic.RecoverAsync) {
            answer(0, true, Answer.REQUEUE);
        } else if (method instanceof AMQP.Tx.Select) {
            transactional = true;
        } else if (method instanceof AMQP.Tx.Rollback) {
            answers.clear();
        }
    }

    /** A multiple answer for tag 0 covers everything. */
    private void answer(long tag, boolean multiple, Answer answer) {
        long last = multiple && tag == 0 ? Long.MAX_VALUE : tag;
        deliveries
                .subMap(multiple ? Long.MIN_VALUE : tag, true, last, true)
                .keySet()
                .forEach(covered -> answers.putIfAbsent(covered, answer));
    }

    private void settle(long tag, Answer answer) {
        Delivery delivery = requireNonNull(deliveries.remove(tag));
        for (Stamp stamp : delivery.stamps()) {
            wire.saw(
                    answer == Answer.ACK
                            ? new Acked(link.instance(), stamp.message(), delivery.queue(), null)
                            : new Rejected(
                                    link.instance(), stamp.message(), delivery.queue(), answer == Answer.REQUEUE));
        }
        queues.countUnacked(-1);
        settledAny = true;
    }

    boolean settledAny() {
        return settledAny && !closed;
    }

    /** The broker takes back all that is unanswered. */
    void close() {
        closed = true;
        queues.countUnacked(-deliveries.size());
        deliveries.clear();
        answers.clear();
    }
}
