package dev.ackcheck.brokers.rabbitmq;

import static java.util.stream.Collectors.joining;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.impl.LongStringHelper;
import com.rabbitmq.client.impl.Method;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.runtime.relay.Conversation;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Wire;
import io.netty.buffer.ByteBuf;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** One AMQP connection: its framing, its handshake and its end. Each channel is followed by an {@link AmqpChannel}. */
final class AmqpConversation implements Conversation {
    private static final byte[] GREETING = {'A', 'M', 'Q', 'P', 0, 0, 9, 1};
    private static final byte[] HEARTBEAT = {AMQP.FRAME_HEARTBEAT, 0, 0, 0, 0, 0, 0, (byte) AMQP.FRAME_END};
    private static final int USUAL_LIMITS = 3;
    private static final int WAKINGS = 200;
    private static final int SIZE_OFFSET = 3;
    private static final int FRAME_OVERHEAD = 8;

    private final Link link;
    private final Wire wire;
    private final Queues queues;
    private final Outputs outputs;
    private final String vhost;
    private final AmqpCommand.Assembler requests = new AmqpCommand.Assembler();
    private final AmqpCommand.Assembler replies = new AmqpCommand.Assembler();
    private final Map<Integer, AmqpChannel> channels = new HashMap<>();
    private final Set<Integer> flushing = new HashSet<>();
    private boolean greeted;
    private int limitsSet;

    AmqpConversation(Link link, Wire wire, Queues queues, Outputs outputs, String vhost) {
        this.link = link;
        this.wire = wire;
        this.queues = queues;
        this.outputs = outputs;
        this.vhost = vhost;
        link.onClose(() -> channels.values().forEach(AmqpChannel::closed));
    }

    @Override
    public long frameLength(ByteBuf bytes, boolean fromClient) {
        if (fromClient && !greeted) {
            return GREETING.length;
        }
        return bytes.readableBytes() < FRAME_OVERHEAD
                ? -1
                : bytes.getUnsignedInt(bytes.readerIndex() + SIZE_OFFSET) + FRAME_OVERHEAD;
    }

    @Override
    public void fromClient(byte[] frame) throws IOException {
        if (!greeted && !Arrays.equals(frame, GREETING)) {
            throw new IOException("the client does not speak plain AMQP 0-9-1");
        }
        if (!greeted || frame[0] == AMQP.FRAME_HEARTBEAT) {
            greeted = true;
            link.toBroker().send(frame);
            return;
        }
        AmqpCommand command = requests.add(frame);
        if (command != null && command.channel() == 0) {
            link.toBroker().send(admitted(command));
        } else if (command != null) {
            channel(command).fromClient(command);
        }
    }

    /** Whatever account and virtual host the target names, it gets the trial's. */
    private byte[] admitted(AmqpCommand command) throws IOException {
        if (command.method() instanceof AMQP.Connection.StartOk start) {
            Map<String, Object> client = start.getClientProperties();
            wire.saw(new Connected(
                    link.instance(),
                    Stream.of("product", "version", "platform")
                            .map(client::get)
                            .filter(Objects::nonNull)
                            .map(String::valueOf)
                            .collect(joining(" "))));
            return AmqpCommand.encode(
                    0,
                    new AMQP.Connection.StartOk.Builder()
                            .clientProperties(client)
                            .locale(start.getLocale())
                            .mechanism("PLAIN")
                            .response(
                                    LongStringHelper.asLongString("\0" + RabbitBroker.USER + "\0" + RabbitBroker.USER))
                            .build());
        }
        if (command.method() instanceof AMQP.Connection.Open) {
            return AmqpCommand.encode(
                    0, new AMQP.Connection.Open.Builder().virtualHost(vhost).build());
        }
        return command.frames();
    }

    @Override
    public void fromBroker(byte[] frame) throws IOException {
        if (frame[0] == AMQP.FRAME_HEARTBEAT) {
            link.toClient().send(frame);
            return;
        }
        AmqpCommand command = replies.add(frame);
        if (command == null) {
            return;
        }
        Method method = command.method();
        if (method instanceof AMQP.Connection.Close close) {
            wire.saw(new Refused(link.instance(), close.getReplyText()));
        }
        if (command.channel() == 0) {
            link.toClient().send(command.frames());
        } else {
            channel(command).fromBroker(command);
        }
        if (method instanceof AMQP.Basic.QosOk && ++limitsSet > USUAL_LIMITS) {
            wake(limitsSet, WAKINGS);
        }
        boolean flushed = method instanceof AMQP.Exchange.DeclareOk
                || method instanceof AMQP.Channel.Close
                || method instanceof AMQP.Channel.CloseOk;
        if (flushed && flushing.remove(command.channel()) && flushing.isEmpty()) {
            link.close();
        }
    }

    /** An ack or a publish has no reply, so a round trip on its channel makes sure that one we passed on is not lost in the close. */
    @Override
    public boolean clientLeft() throws IOException {
        for (Map.Entry<Integer, AmqpChannel> channel : channels.entrySet()) {
            if (channel.getValue().needsFlush()) {
                flushing.add(channel.getKey());
                link.toBroker()
                        .send(AmqpCommand.encode(
                                channel.getKey(),
                                new AMQP.Exchange.Declare.Builder()
                                        .exchange("amq.direct")
                                        .passive()
                                        .build()));
            }
        }
        return flushing.isEmpty();
    }

    private AmqpChannel channel(AmqpCommand command) {
        if (command.method() instanceof AMQP.Channel.Open) {
            channels.remove(command.channel());
        }
        return channels.computeIfAbsent(command.channel(), number -> new AmqpChannel(link, wire, queues, outputs));
    }

    /** Celery raises its prefetch limit only when its socket wakes it, and left alone takes hours over a backlog that is not yet due. */
    private void wake(int afterLimit, int times) {
        if (times > 0 && limitsSet == afterLimit && link.clientConnected()) {
            link.toClient().send(HEARTBEAT);
            link.after(Duration.ofMillis(1), () -> wake(afterLimit, times - 1));
        }
    }
}
