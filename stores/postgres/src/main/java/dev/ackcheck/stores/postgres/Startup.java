package dev.ackcheck.stores.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.stores.sql.Token;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The first message of a connection, which has no type byte. */
record Startup(int code, Map<String, String> parameters) {
    private static final int CANCEL = 80_877_102;
    private static final int SSL = 80_877_103;
    private static final int GSS_ENCRYPTION = 80_877_104;
    private static final int MAJOR_VERSION = 3;
    private static final Set<String> OFF = Token.words("false off no 0");

    static Startup read(byte[] frame) {
        ByteBuffer body = ByteBuffer.wrap(frame).position(Integer.BYTES);
        int code = body.getInt();
        Map<String, String> parameters = new LinkedHashMap<>();
        if (code >> 16 == MAJOR_VERSION) {
            for (String name = Frames.string(body); !name.isEmpty(); name = Frames.string(body)) {
                parameters.put(name, Frames.string(body));
            }
        } else if (code != CANCEL && code != SSL && code != GSS_ENCRYPTION) {
            throw new IllegalArgumentException("this is not version 3 of Postgres's protocol");
        }
        return new Startup(code, parameters);
    }

    boolean asksForEncryption() {
        return code == SSL || code == GSS_ENCRYPTION;
    }

    boolean asksForTls() {
        return code == SSL;
    }

    boolean cancels() {
        return code == CANCEL;
    }

    boolean replicates() {
        return !OFF.contains(parameters.getOrDefault("replication", "off"));
    }

    byte[] redirected(String user, String database) {
        Map<String, String> changed = new LinkedHashMap<>(parameters);
        changed.put("user", user);
        changed.put("database", database);
        byte[] pairs = changed.entrySet().stream()
                .map(pair -> pair.getKey() + "\0" + pair.getValue() + "\0")
                .collect(joining("", "", "\0"))
                .getBytes(UTF_8);
        int length = 2 * Integer.BYTES + pairs.length;
        return ByteBuffer.allocate(length)
                .putInt(length)
                .putInt(code)
                .put(pairs)
                .array();
    }
}
