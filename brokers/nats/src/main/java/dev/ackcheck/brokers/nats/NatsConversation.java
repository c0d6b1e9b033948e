package dev.ackcheck.brokers.nats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.relay.Conversation;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Wire;
import io.nats.client.api.ConsumerInfo;
import io.nats.client.support.JsonParser;
import io.nats.client.support.JsonValue;
import io.nats.client.support.JsonValueUtils;
import io.netty.buffer.ByteBuf;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows one connection: who it is, which consumers it reads, and what it is sent. */
final class NatsConversation implements Conversation {
    private static final Pattern PULL =
            Pattern.compile("\\$JS\\.(?:[^.]+\\.)?API\\.CONSUMER\\.MSG\\.NEXT\\.([^.]+)\\.([^.]+)");
    private static final String API_ANSWER = "{\"type\":\"io.nats.jetstream.api.v1.";

    private final Link link;
    private final Wire wire;
    private final Consumers consumers;
    private final Deliveries deliveries;
    private final int tapPort;
    private final Set<String> subscriptions = new HashSet<>();
    private final Map<Reader, Boolean> judged = new HashMap<>();
    private boolean connected;
    private boolean leaving;
    private int pongsDue;

    NatsConversation(Link link, Wire wire, Consumers consumers, int tapPort) {
        this.link = link;
        this.wire = wire;
        this.consumers = consumers;
        this.tapPort = tapPort;
        deliveries = new Deliveries(link, wire);
    }

    @Override
    public long frameLength(ByteBuf bytes, boolean fromClient) {
        return Frame.length(bytes);
    }

    @Override
    public void fromClient(byte[] bytes) throws IOException {
        Frame frame = new Frame(bytes);
        switch (frame.operation()) {
            case "CONNECT" -> {
                connected = true;
                wire.saw(new Connected(link.instance(), Greetings.clientOf(frame)));
            }
            case "PING" -> pongsDue++;
            case "SUB" -> {
                subscriptions.add(frame.subject());
                consumers.pushingTo(frame.subject()).forEach(this::read);
            }
            case "PUB", "HPUB" -> {
                publish(frame);
                return;
            }
            default -> {}
        }
        link.toBroker().send(bytes);
    }

    private void publish(Frame frame) {
        Optional<AckSubject> ack = AckSubject.parse(frame.subject());
        Optional<Reader> answered = ack.flatMap(subject -> consumers.find(subject.stream(), subject.consumer()));
        if (answered.isPresent()) {
            deliveries.answer(frame, answered.get(), ack.orElseThrow().sequence());
            return;
        }
        Matcher pull = PULL.matcher(frame.subject());
        if (pull.matches()) {
            consumers.find(pull.group(1), pull.group(2)).ifPresent(this::read);
        } else if (!Subjects.internal(frame.subject())) {
            deliveries.publish(frame, consumers);
            return;
        }
        link.toBroker().send(frame.bytes());
    }

    /** Notes that this connection reads the consumer, and says whether that is one to judge. */
    private boolean read(Reader reader) {
        return judged.computeIfAbsent(reader, unused -> {
            Optional<String> destination = consumers.destinationOf(reader);
            if (destination.isPresent() && reader.readBy(link)) {
                int limit = (int) Math.max(0, reader.config().getMaxDeliver());
                wire.saw(new Subscribed(link.instance(), destination.get(), 0, reader.exclusive(), limit));
                if (!reader.autoAck()) {
                    wire.saw(new Leased(
                            link.instance(), Reader.LEASE, reader.firstAckWait().toMillis()));
                }
            }
            return destination.isPresent();
        });
    }

    @Override
    public void fromBroker(byte[] bytes) throws IOException {
        Frame frame = new Frame(bytes);
        switch (frame.operation()) {
            case "INFO" -> {
                link.toClient().send(Greetings.namingOnly(tapPort, wire.tls().isPresent(), frame));
                return;
            }
            case "-ERR" -> wire.saw(new Refused(link.instance(), frame.argument()));
            case "PONG" -> {
                if (--pongsDue == 0 && leaving) {
                    link.close();
                }
            }
            case "MSG", "HMSG" -> {
                Optional<AckSubject> ack = AckSubject.parse(frame.replyTo());
                if (ack.isPresent()) {
                    deliver(frame, ack.get());
                    return;
                }
                readApiAnswer(new String(frame.body(), UTF_8));
            }
            default -> {}
        }
        link.toClient().send(bytes);
    }

    private void readApiAnswer(String body) throws IOException {
        if (!body.startsWith(API_ANSWER)) {
            return;
        }
        JsonValue json = JsonParser.parse(body);
        JsonValue error = JsonValueUtils.readValue(json, "error");
        if (error != null) {
            wire.saw(new Refused(link.instance(), JsonValueUtils.readString(error, "description", "")));
        } else if (body.startsWith(API_ANSWER + "consumer_create_") || body.startsWith(API_ANSWER + "consumer_info_")) {
            consumers.learn(new ConsumerInfo(json));
            subscriptions.forEach(subject -> consumers.pushingTo(subject).forEach(this::read));
        }
    }

    private void deliver(Frame frame, AckSubject ack) throws IOException {
        Reader reader = consumers
                .find(ack.stream(), ack.consumer())
                .orElseThrow(() -> new IOException("a delivery from an unknown consumer"));
        if (read(reader)) {
            deliveries.deliver(frame, reader, ack);
        } else {
            link.toClient().send(frame.bytes());
        }
    }

    /** The answer to one more PING shows that the server has read every ack that was passed on. */
    @Override
    public boolean clientLeft() {
        leaving = connected;
        if (leaving) {
            pongsDue++;
            link.toBroker().send("PING\r\n".getBytes(UTF_8));
        }
        return !leaving;
    }
}
