package dev.ackcheck.stores.mysql;

import io.netty.buffer.ByteBuf;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** Gathers the packets of one reply, and tells when it is whole. */
final class Reply {
    static final int IN_TRANSACTION = 0x1;
    static final int AUTOCOMMIT = 0x2;
    private static final int MORE_RESULTS = 0x8;
    private static final int CURSOR = 0x40;
    private static final int LONGEST_EOF = 12;

    /** What its first packet may be. */
    enum Form {
        RESULTS,
        PREPARED,
        /** Rows or columns, and an EOF. */
        LIST,
        SINGLE
    }

    private final Form form;
    private final ByteArrayOutputStream frames = new ByteArrayOutputStream();
    private final List<Long> affected = new ArrayList<>();
    private int listsDue;
    private int status = -1;
    private int error;
    private int statement;
    private int parameters;

    Reply(Form form) {
        this.form = form;
        listsDue = form == Form.LIST ? 1 : 0;
    }

    /** Returns whether this was its last. */
    boolean add(byte[] frame) {
        frames.writeBytes(frame);
        ByteBuf in = Packets.payload(frame);
        int first = Packets.first(frame);
        if (first == Packets.ERROR) {
            error = in.getUnsignedShortLE(1);
            return true;
        }
        if (listsDue > 0) {
            return first == Packets.EOF && frame.length <= LONGEST_EOF && listEnded(in.getUnsignedShortLE(3));
        }
        if (form == Form.PREPARED) {
            statement = in.getIntLE(1);
            parameters = in.getUnsignedShortLE(7);
            listsDue = Integer.signum(parameters) + Integer.signum(in.getUnsignedShortLE(5));
            return listsDue == 0;
        }
        if (form == Form.RESULTS && first == Packets.OK) {
            affected.add(Packets.number(in.skipBytes(1)));
            Packets.number(in);
            status = in.readUnsignedShortLE();
            return (status & MORE_RESULTS) == 0;
        }
        // The columns, and then the rows.
        listsDue = 2;
        return form == Form.SINGLE;
    }

    private boolean listEnded(int flags) {
        listsDue = form == Form.RESULTS && (flags & CURSOR) != 0 ? 0 : listsDue - 1;
        if (listsDue > 0 || form != Form.RESULTS) {
            return listsDue == 0;
        }
        affected.add(0L);
        status = flags;
        return (flags & MORE_RESULTS) == 0;
    }

    byte[] bytes() {
        return frames.toByteArray();
    }

    /** The rows that each statement which succeeded has changed. */
    List<Long> affected() {
        return affected;
    }

    /** The server's flags after the last statement that succeeded; -1 if none did. */
    int status() {
        return status;
    }

    /** 0 for none. */
    int error() {
        return error;
    }

    int statement() {
        return statement;
    }

    int parameters() {
        return parameters;
    }
}
