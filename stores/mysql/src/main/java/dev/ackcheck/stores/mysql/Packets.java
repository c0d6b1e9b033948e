package dev.ackcheck.stores.mysql;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.List;

/** The framing of MySQL's protocol. A frame is one payload, which past 16 MB comes in several packets. */
final class Packets {
    static final int OK = 0x00;
    static final int EOF = 0xfe;
    static final int ERROR = 0xff;
    private static final int HEADER = 4;
    private static final int FULL = 0xff_ffff;

    private Packets() {}

    static long frameLength(ByteBuf bytes) {
        long length = 0;
        for (int size = FULL; size == FULL; length += HEADER + size) {
            if (bytes.readableBytes() < length + HEADER) {
                return -1;
            }
            size = bytes.getUnsignedMediumLE(bytes.readerIndex() + (int) length);
        }
        return length;
    }

    static ByteBuf payload(byte[] frame) {
        List<ByteBuf> parts = new ArrayList<>();
        for (int at = HEADER; at <= frame.length; at += HEADER + FULL) {
            parts.add(Unpooled.wrappedBuffer(frame, at, Math.min(FULL, frame.length - at)));
        }
        return parts.size() == 1 ? parts.get(0) : Unpooled.copiedBuffer(parts.toArray(ByteBuf[]::new));
    }

    static int first(byte[] frame) {
        return frame.length > HEADER ? frame[HEADER] & 0xff : -1;
    }

    static int sequence(byte[] frame) {
        return frame[HEADER - 1];
    }

    static byte[] of(int sequence, ByteBuf payload) {
        return ByteBufUtil.getBytes(Unpooled.buffer()
                .writeMediumLE(payload.readableBytes())
                .writeByte(sequence)
                .writeBytes(payload));
    }

    static byte[] renumbered(byte[] frame, int sequence) {
        return of(sequence, payload(frame));
    }

    static byte[] error(String message) {
        ByteBuf payload = Unpooled.buffer().writeByte(ERROR).writeShortLE(1644);
        return of(1, payload.writeBytes(("#45000" + message).getBytes(UTF_8)));
    }

    static long number(ByteBuf in) {
        int first = in.readUnsignedByte();
        return switch (first) {
            case 0xfc -> in.readUnsignedShortLE();
            case 0xfd -> in.readUnsignedMediumLE();
            case 0xfe -> in.readLongLE();
            default -> first;
        };
    }

    static ByteBuf counted(ByteBuf in) {
        return in.readSlice((int) number(in));
    }

    static String terminated(ByteBuf in) {
        int end = in.bytesBefore((byte) 0);
        String text =
                in.readCharSequence(end < 0 ? in.readableBytes() : end, UTF_8).toString();
        in.skipBytes(end < 0 ? 0 : 1);
        return text;
    }
}
