package dev.ackcheck.runtime.resp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import org.junit.jupiter.api.Test;

class RespTest {
    private static final String EVERY_TYPE =
            "*12\r\n+OK\r\n-ERR no\r\n:7\r\n$4\r\na\r\nb\r\n$-1\r\n*-1\r\n*0\r\n_\r\n#t\r\n,1.5\r\n"
                    + "%1\r\n$1\r\nk\r\n~1\r\n=5\r\ntxt:v\r\n$0\r\n\r\n";

    @Test
    void findsTheEndOfAValueHoweverItIsSplit() {
        byte[] bytes = (EVERY_TYPE + "+NEXT\r\n").getBytes(ISO_8859_1);
        FrameReader finder = new FrameReader();
        for (int available = 1; available <= bytes.length; available++) {
            assertThat(finder.length(Unpooled.wrappedBuffer(bytes, 0, available)))
                    .as("with %d bytes", available)
                    .isEqualTo(available < EVERY_TYPE.length() ? -1 : EVERY_TYPE.length());
        }
    }

    @Test
    void keepsEachValueInItsPlace() {
        FrameReader reader = new FrameReader();
        Resp value = reader.take(read(reader, EVERY_TYPE));

        assertThat(value.texts()).containsExactly("OK", "ERR no", "7", "a\r\nb", "", "", "", "", "true", "1.5", "", "");
        assertThat(value.at(1).error()).isTrue();
        assertThat(value.at(10).at(0).flattened()).isEqualTo("k v");
    }

    @Test
    void aFrameKeepsItsValueWhenOneBeforeItIsDropped() {
        FrameReader reader = new FrameReader();
        read(reader, "+dropped\r\n");
        byte[] second = read(reader, "+second\r\n");
        read(reader, "+third\r\n");

        assertThat(reader.take(second).text()).isEqualTo("second");
    }

    private static byte[] read(FrameReader reader, String text) {
        byte[] frame = text.getBytes(ISO_8859_1);
        assertThat(reader.length(Unpooled.wrappedBuffer(frame))).isEqualTo(frame.length);
        reader.found(frame);
        return frame;
    }
}
