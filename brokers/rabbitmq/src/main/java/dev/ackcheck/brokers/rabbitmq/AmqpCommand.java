package dev.ackcheck.brokers.rabbitmq;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.MalformedFrameException;
import com.rabbitmq.client.impl.AMQContentHeader;
import com.rabbitmq.client.impl.AMQImpl;
import com.rabbitmq.client.impl.Frame;
import com.rabbitmq.client.impl.Method;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A method with its content, if it has any, and the frames that carried them. */
final class AmqpCommand {
    private final int channel;
    private final Method method;
    private final ByteArrayOutputStream frames = new ByteArrayOutputStream();
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private @Nullable AMQContentHeader header;

    private AmqpCommand(int channel, Method method) {
        this.channel = channel;
        this.method = method;
    }

    static byte[] encode(int channel, com.rabbitmq.client.Method method) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ((Method) method).toFrame(channel).writeTo(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    int channel() {
        return channel;
    }

    Method method() {
        return method;
    }

    byte[] frames() {
        return frames.toByteArray();
    }

    AMQP.BasicProperties properties() {
        return (AMQP.BasicProperties) requireNonNull(header);
    }

    List<Stamp> identify(Wire wire) {
        return Content.identify(wire, properties(), body.toByteArray());
    }

    String text() {
        return properties() + " " + body.toString(ISO_8859_1);
    }

    private boolean complete() {
        return !method.hasContent() || (header != null && body.size() >= header.getBodySize());
    }

    /** Joins the frames of one direction, in which channels may interleave. */
    static final class Assembler {
        private interface Decoder<T> {
            T read(DataInputStream payload) throws IOException;
        }

        private static final int FRAME_HEADER = 7;
        private static final int MOST_RESPELT = 1000;

        private final Map<Integer, AmqpCommand> partial = new HashMap<>();

        /** Returns the command that this frame completes, if any. */
        @Nullable
        AmqpCommand add(byte[] bytes) throws IOException {
            Frame frame = Frame.readFrom(new DataInputStream(new ByteArrayInputStream(bytes)), () -> Integer.MAX_VALUE);
            AmqpCommand command = frame.getType() == AMQP.FRAME_METHOD
                    ? new AmqpCommand(frame.getChannel(), read(bytes, AMQImpl::readMethodFrom))
                    : partial.remove(frame.getChannel());
            if (command == null) {
                throw new IOException("content with no method before it");
            }
            if (frame.getType() == AMQP.FRAME_HEADER) {
                command.header = read(bytes, AMQImpl::readContentHeaderFrom);
            } else if (frame.getType() == AMQP.FRAME_BODY) {
                command.body.writeBytes(frame.getPayload());
            }
            command.frames.writeBytes(bytes);
            if (command.complete()) {
                return command;
            }
            partial.put(command.channel, command);
            return null;
        }

        /**
         * py-amqp marks a long integer in a table with L. RabbitMQ takes that for l, the only mark that the Java client
         * knows, so it is respelt in the frame wherever the client's reader stops at one.
         */
        private static <T> T read(byte[] frame, Decoder<T> decoder) throws IOException {
            for (int respelt = 0; ; respelt++) {
                ByteArrayInputStream payload =
                        new ByteArrayInputStream(frame, FRAME_HEADER, frame.length - FRAME_HEADER - 1);
                try {
                    return decoder.read(new DataInputStream(payload));
                } catch (MalformedFrameException e) {
                    int last = frame.length - 2 - payload.available();
                    if (frame[last] != 'L' || respelt == MOST_RESPELT) {
                        throw e;
                    }
                    frame[last] = 'l';
                }
            }
        }
    }
}
