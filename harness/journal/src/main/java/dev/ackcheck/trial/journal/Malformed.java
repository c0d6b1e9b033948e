package dev.ackcheck.trial.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;

/** Damages a body past any parser. */
final class Malformed {
    // Never valid UTF-8, so even a plain-text body is malformed.
    private static final byte[] JUNK = {(byte) 0xff, (byte) 0xfe};

    private Malformed() {}

    /** Cut just after its id, so that a log line or dead letter that quotes it still names it. */
    static byte[] of(String id, byte[] body) {
        int at = new String(body, ISO_8859_1).indexOf(id);
        int cut = at < 0 ? body.length / 2 : at + id.length();
        return ByteBuffer.allocate(cut + JUNK.length)
                .put(body, 0, cut)
                .put(JUNK)
                .array();
    }
}
