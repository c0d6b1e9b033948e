package dev.ackcheck.brokers.nats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Setup.PublishesUnconfirmed;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.function.Predicate;

/** Passes one connection's deliveries and its answers to them, and reports those and what it publishes. */
record Deliveries(Link link, Wire wire) {
    void deliver(Frame frame, Reader reader, AckSubject ack) {
        List<Stamp> stamps = Content.identify(wire, frame);
        reader.sent(ack, frame.subject(), stamps, link.instance());
        link.passDelivery(stamps, reader.autoAck(), () -> {
            for (Stamp stamp : stamps) {
                wire.saw(new Delivered(
                        link.instance(), stamp.message(), stamp.copy(), frame.subject(), reader.autoAck()));
                if (reader.autoAck()) {
                    wire.saw(new Acked(
                            link.instance(),
                            stamp.message(),
                            frame.subject(),
                            reader.config().getDurable()));
                }
            }
            link.toClient().send(frame.bytes());
        });
    }

    void publish(Frame frame, Consumers consumers) {
        List<Stamp> stamps = Content.identify(wire, frame);
        link.toBroker()
                .passUnless(
                        wire.publishing(
                                link.instance(),
                                consumers.namesOf(frame.subject()),
                                stamps,
                                () -> new String(frame.bytes(), ISO_8859_1)),
                        () -> {
                            stamps.forEach(stamp ->
                                    wire.saw(new Published(link.instance(), stamp.message(), frame.subject())));
                            link.toBroker().send(frame.bytes());
                        });
        if (!frame.awaitsAnswer() && !stamps.isEmpty() && !frame.subject().startsWith("_INBOX.")) {
            wire.learnt(new PublishesUnconfirmed("with a core publish, which has no PubAck"));
        }
        if (consumers.lacksItsStream(frame.subject())) {
            wire.saw(new Spoiled(
                    Cause.MESSAGE_PARKED,
                    "The target published to " + frame.subject()
                            + ", which no stream captures. Add its stream to broker.topology."));
        }
    }

    void answer(Frame frame, Reader reader, long sequence) {
        String verb = new String(frame.body(), UTF_8);
        boolean terminates = verb.startsWith("+TERM");
        if (terminates || verb.isEmpty() || verb.equals("+ACK") || verb.equals("+OK") || verb.startsWith("+NXT")) {
            settle(frame, reader, sequence, terminates);
            return;
        }
        if (verb.startsWith("-NAK")) {
            reader.delivery(sequence)
                    .filter(Reader.Delivery::open)
                    .ifPresent(delivery -> reject(reader, delivery, true));
        } else if (verb.startsWith("+WPI")) {
            reader.delivery(sequence)
                    .filter(delivery -> !delivery.stamps().isEmpty())
                    .ifPresent(delivery -> wire.saw(
                            new LeaseRenewed(link.instance(), Reader.LEASE, Stamp.messages(delivery.stamps()))));
        }
        link.toBroker().send(frame.bytes());
    }

    /** Under AckPolicy all, a term acks every earlier message, as an ack does. */
    private void settle(Frame frame, Reader reader, long sequence, boolean terminates) {
        Predicate<Reader.Delivery> terminated =
                delivery -> terminates && delivery.ack().sequence() == sequence;
        List<Stamp> acked = reader.coveredBy(sequence).stream()
                .filter(terminated.negate())
                .flatMap(delivery -> delivery.stamps().stream())
                .toList();
        link.passAck(acked, () -> {
            link.toBroker().send(frame.bytes());
            for (Reader.Delivery delivery : reader.coveredBy(sequence)) {
                if (terminated.test(delivery)) {
                    reject(reader, delivery, false);
                } else {
                    ack(reader, delivery);
                }
            }
        });
    }

    private void ack(Reader reader, Reader.Delivery delivery) {
        reader.mark(delivery, Reader.State.ACKED);
        delivery.stamps()
                .forEach(stamp -> wire.saw(new Acked(
                        link.instance(),
                        stamp.message(),
                        delivery.subject(),
                        reader.config().getDurable())));
    }

    private void reject(Reader reader, Reader.Delivery delivery, boolean requeue) {
        reader.mark(delivery, requeue ? Reader.State.RETURNED : Reader.State.TERMINATED);
        delivery.stamps()
                .forEach(
                        stamp -> wire.saw(new Rejected(link.instance(), stamp.message(), delivery.subject(), requeue)));
    }
}
