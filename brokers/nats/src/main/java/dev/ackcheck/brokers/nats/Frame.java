package dev.ackcheck.brokers.nats;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.nats.client.impl.Headers;
import io.nats.client.support.IncomingHeadersProcessor;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** One protocol operation. jnats keeps its line parser private, so only headers and JSON are left to it. */
final class Frame {
    private static final int LINE_LIMIT = 64 * 1024;

    private static final Set<String> WITH_PAYLOAD = Set.of("PUB", "HPUB", "MSG", "HMSG");
    private static final Set<String> LINE_ONLY =
            Set.of("CONNECT", "INFO", "SUB", "UNSUB", "PING", "PONG", "+OK", "-ERR");

    private final byte[] bytes;
    private final String line;
    private final List<String> words = new ArrayList<>();
    private final String operation;
    private final int payloadAt;

    Frame(byte[] bytes) {
        this.bytes = bytes;
        payloadAt = Unpooled.wrappedBuffer(bytes).bytesBefore((byte) '\n') + 1;
        line = new String(bytes, 0, payloadAt, UTF_8).strip();
        for (StringTokenizer rest = new StringTokenizer(line, " \t"); rest.hasMoreTokens(); ) {
            words.add(rest.nextToken());
        }
        operation = words.isEmpty() ? "" : words.get(0).toUpperCase(Locale.ROOT);
    }

    static long length(ByteBuf input) {
        int end = input.bytesBefore((byte) '\n');
        if (end < 0) {
            if (input.readableBytes() > LINE_LIMIT) {
                throw new IllegalArgumentException("a control line has no end");
            }
            return -1;
        }
        byte[] line = new byte[end + 1];
        input.getBytes(input.readerIndex(), line);
        Frame head = new Frame(line);
        if (LINE_ONLY.contains(head.operation())) {
            return line.length;
        }
        if (!WITH_PAYLOAD.contains(head.operation()) || head.size(1) < 0) {
            throw new IllegalArgumentException("this is not the NATS protocol");
        }
        return line.length + (long) head.size(1) + "\r\n".length();
    }

    byte[] bytes() {
        return bytes;
    }

    String operation() {
        return operation;
    }

    /** All that follows the operation on its line. */
    String argument() {
        return line.substring(words.get(0).length()).strip();
    }

    String subject() {
        return words.get(1);
    }

    /** Of a PUB or HPUB. */
    boolean awaitsAnswer() {
        return words.size() == (hasHeaders() ? 5 : 4);
    }

    /** Of a MSG or HMSG; empty if it has none. */
    String replyTo() {
        return words.size() == (hasHeaders() ? 6 : 5) ? words.get(3) : "";
    }

    @Nullable
    Headers headers() {
        return hasHeaders() && size(2) > 0
                ? new IncomingHeadersProcessor(Arrays.copyOfRange(bytes, payloadAt, payloadAt + size(2))).getHeaders()
                : null;
    }

    byte[] body() {
        return Arrays.copyOfRange(bytes, payloadAt + (hasHeaders() ? size(2) : 0), payloadAt + size(1));
    }

    private boolean hasHeaders() {
        return operation().startsWith("H");
    }

    private int size(int fromEnd) {
        return Integer.parseInt(words.get(words.size() - fromEnd));
    }
}
