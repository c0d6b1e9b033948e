package dev.ackcheck.stores.postgres;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/** The data of a COPY, which a client may cut into frames anywhere. */
final class CopyData {
    private CopyData() {}

    /** Data in binary format is one char for each byte. */
    static String text(List<byte[]> frames) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (byte[] frame : frames) {
            ByteBuffer body = Frames.body(frame);
            all.write(frame, body.position(), body.remaining());
        }
        String bytes = all.toString(ISO_8859_1);
        return bytes.startsWith("PGCOPY\n") ? bytes : all.toString(UTF_8);
    }
}
