package dev.ackcheck.stores.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads and writes the messages of Postgres's protocol: a type, a length that counts itself, and a body. */
final class Frames {
    private static final int HEADER = 5;
    private static final int CLEARTEXT_PASSWORD = 3;

    private Frames() {}

    static ByteBuffer body(byte[] frame) {
        return ByteBuffer.wrap(frame).position(HEADER);
    }

    static String string(ByteBuffer body) {
        int start = body.position();
        int end = start;
        while (body.get(end) != 0) {
            end++;
        }
        body.position(end + 1);
        return UTF_8.decode(body.slice(start, end - start)).toString();
    }

    static int count(ByteBuffer body) {
        return Short.toUnsignedInt(body.getShort());
    }

    static List<Integer> types(ByteBuffer body) {
        return IntStream.range(0, count(body)).mapToObj(index -> body.getInt()).toList();
    }

    /** Empty for a null. */
    static Optional<byte[]> value(ByteBuffer body) {
        int length = body.getInt();
        if (length < 0) {
            return Optional.empty();
        }
        if (length > body.remaining()) {
            throw new IllegalArgumentException("a value is longer than its message");
        }
        byte[] value = new byte[length];
        body.get(value);
        return Optional.of(value);
    }

    /** Whether an ErrorResponse is the last word of its backend. */
    static boolean fatal(byte[] error) {
        ByteBuffer body = body(error);
        for (byte field = body.get(); field != 0; field = body.get()) {
            String value = string(body);
            if (field == 'V') {
                return !value.equals("ERROR");
            }
        }
        return false;
    }

    static boolean asksForPassword(byte[] frame) {
        return frame[0] == 'R' && body(frame).getInt() == CLEARTEXT_PASSWORD;
    }

    static byte[] query(String sql) {
        return of('Q', sql + "\0");
    }

    static byte[] parse(String name, String sql) {
        return of('P', name + "\0" + sql + "\0" + "\0".repeat(2));
    }

    /** A portal with its statement's name, and no parameters. */
    static byte[] bind(String name) {
        return of('B', name + "\0" + name + "\0" + "\0".repeat(6));
    }

    static byte[] execute(String portal) {
        return of('E', portal + "\0" + "\0".repeat(4));
    }

    static byte[] flush() {
        return of('H', "");
    }

    static byte[] copyFail(String reason) {
        return of('f', reason + "\0");
    }

    static byte[] of(char type, String body) {
        byte[] bytes = body.getBytes(UTF_8);
        return ByteBuffer.allocate(HEADER + bytes.length)
                .put((byte) type)
                .putInt(Integer.BYTES + bytes.length)
                .put(bytes)
                .array();
    }
}
