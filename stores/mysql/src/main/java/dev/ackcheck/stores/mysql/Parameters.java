package dev.ackcheck.stores.mysql;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** The parameters of a prepared statement, or the attributes of a query, as text. */
final class Parameters {
    private static final int COUNT_GIVEN = 0x8;

    private final int count;
    private final Map<Integer, String> sentAhead = new HashMap<>();
    private List<Integer> types = List.of();

    Parameters(int count) {
        this.count = count;
    }

    /** Moves past those that come before a query's text. */
    static void skipAttributes(ByteBuf in) {
        int attributes = (int) Packets.number(in);
        Packets.number(in);
        new Parameters(0).values(in, attributes, true);
    }

    void sendAhead(ByteBuf in) {
        sentAhead.merge(in.readUnsignedShortLE(), in.toString(UTF_8), String::concat);
    }

    /** Reads the rest of an execution, after the statement's id. */
    List<String> read(ByteBuf in, boolean attributes) {
        boolean countGiven = (in.readByte() & COUNT_GIVEN) != 0;
        in.skipBytes(Integer.BYTES);
        List<String> values =
                values(in, attributes && (count > 0 || countGiven) ? (int) Packets.number(in) : count, attributes);
        sentAhead.clear();
        return values;
    }

    private List<String> values(ByteBuf in, int total, boolean named) {
        List<String> values = new ArrayList<>();
        if (total == 0) {
            return values;
        }
        BitSet nulls = BitSet.valueOf(in.readSlice((total + 7) / 8).nioBuffer());
        if (in.readBoolean()) {
            types = new ArrayList<>();
            for (int i = 0; i < total; i++) {
                types.add(in.readUnsignedShortLE() & 0xff);
                in.skipBytes(named ? (int) Packets.number(in) : 0);
            }
        }
        for (int i = 0; i < total; i++) {
            values.add(sentAhead.containsKey(i) ? sentAhead.get(i) : nulls.get(i) ? "NULL" : value(in, types.get(i)));
        }
        return values;
    }

    private static String value(ByteBuf in, int type) {
        return switch (type) {
            case 0x01 -> Byte.toString(in.readByte());
            case 0x02, 0x0d -> Short.toString(in.readShortLE());
            case 0x03, 0x09 -> Integer.toString(in.readIntLE());
            case 0x08 -> Long.toString(in.readLongLE());
            case 0x04 -> Float.toString(in.readFloatLE());
            // JavaScript sends every number so, and an id must keep its digits.
            case 0x05 -> String.format(Locale.ROOT, "%f", in.readDoubleLE());
            case 0x06 -> "NULL";
            case 0x07, 0x0a, 0x0c ->
                time(Unpooled.buffer().writeBytes(Packets.counted(in)).writeZero(7));
            default -> {
                ByteBuf bytes = Packets.counted(in);
                yield bytes.toString(UTF_8)
                        + (bytes.readableBytes() == 16 ? " " + new UUID(bytes.readLong(), bytes.readLong()) : "");
            }
        };
    }

    private static String time(ByteBuf in) {
        return String.format(
                Locale.ROOT,
                "%04d-%02d-%02d %02d:%02d:%02d",
                in.readShortLE(),
                in.readByte(),
                in.readByte(),
                in.readByte(),
                in.readByte(),
                in.readByte());
    }
}
