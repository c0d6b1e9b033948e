package dev.ackcheck.runtime.resp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.fuzz.Parser;
import io.netty.buffer.Unpooled;
import java.util.List;

public final class RespParser implements Parser {
    @Override
    public List<String> seeds() {
        return List.of("*3\r\n$4\r\nXACK\r\n$1\r\ns\r\n$0\r\n\r\n", "%1\r\n+k\r\n~3\r\n:7\r\n_\r\n,1.5\r\n-ERR no\r\n");
    }

    /** A value is the same, and ends at the same byte, whether it comes whole or a byte at a time. */
    @Override
    public void check(byte[] input) {
        Parser.mayRefuse(() -> {
            Read whole = read(input, Math.max(1, input.length));
            if (whole.length() > 0) {
                assertThat(read(input, 1)).isEqualTo(whole);
            }
        });
    }

    private record Read(long length, String value) {}

    private static Read read(byte[] input, int step) {
        FrameReader finder = new FrameReader();
        long length = -1;
        for (int come = step; length < 0 && come <= input.length; come += step) {
            length = finder.length(Unpooled.wrappedBuffer(input, 0, come));
        }
        finder.found(input);
        return new Read(length, finder.take(input).flattened());
    }
}
