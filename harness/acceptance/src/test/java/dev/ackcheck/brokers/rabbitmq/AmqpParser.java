package dev.ackcheck.brokers.rabbitmq;

import com.rabbitmq.client.AMQP;
import dev.ackcheck.fuzz.Parser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

public final class AmqpParser implements Parser {
    @Override
    public List<String> seeds() throws IOException {
        return List.of(
                Parser.text(AmqpCommand.encode(
                        1, new AMQP.Basic.Ack.Builder().deliveryTag(7).build())),
                Parser.text(AmqpCommand.encode(
                        1,
                        new AMQP.Queue.Declare.Builder()
                                .queue("q")
                                .arguments(Map.of("x", List.of("y", 1)))
                                .build())));
    }

    @Override
    public void check(byte[] input) {
        Parser.mayRefuse(() -> {
            AmqpCommand.Assembler assembler = new AmqpCommand.Assembler();
            for (ByteBuffer rest = ByteBuffer.wrap(input); rest.remaining() >= 8; ) {
                long length = Integer.toUnsignedLong(rest.getInt(rest.position() + 3)) + 8;
                if (length > rest.remaining()) {
                    return;
                }
                byte[] frame = new byte[(int) length];
                rest.get(frame);
                assembler.add(frame);
            }
        });
    }
}
