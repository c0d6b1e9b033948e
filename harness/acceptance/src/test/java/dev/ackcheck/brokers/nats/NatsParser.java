package dev.ackcheck.brokers.nats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.fuzz.Parser;
import io.netty.buffer.Unpooled;
import java.util.Arrays;
import java.util.List;

public final class NatsParser implements Parser {
    @Override
    public List<String> seeds() {
        return List.of(
                "PUB orders 2\r\nhi\r\n",
                "CONNECT {\"lang\":\"go\",\"version\":\"1\"}\r\n",
                "HMSG orders 1 $JS.ACK.S.c.1.2.3.4.0 18 20\r\nNATS/1.0\r\nA: b\r\n\r\nhi\r\n");
    }

    /** No part of a frame gives another length than the whole does. */
    @Override
    public void check(byte[] input) {
        Parser.mayRefuse(() -> {
            long whole = Frame.length(Unpooled.wrappedBuffer(input));
            for (int come = 1; come < Math.min(input.length, 200); come++) {
                assertThat(Frame.length(Unpooled.wrappedBuffer(input, 0, come))).isIn(-1L, whole);
            }
            if (whole > 0 && whole <= input.length) {
                Frame frame = new Frame(Arrays.copyOf(input, (int) whole));
                Parser.mayRefuse(() -> Greetings.clientOf(frame));
                Parser.mayRefuse(() -> AckSubject.parse(frame.replyTo()));
                Parser.mayRefuse(frame::headers);
                Parser.mayRefuse(frame::body);
            }
        });
    }
}
