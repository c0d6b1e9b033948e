package dev.ackcheck.runtime.resp;

import static java.util.Objects.requireNonNull;

import io.lettuce.core.protocol.ProtocolVersion;
import io.lettuce.core.protocol.RedisStateMachine;
import io.netty.buffer.ByteBuf;
import java.util.IdentityHashMap;

/** Reads the values of one direction. Finding where one ends is decoding it, so it is kept until its frame's turn. */
final class FrameReader {
    private final RedisStateMachine decoder = new RedisStateMachine();
    private final IdentityHashMap<byte[], Resp> waiting = new IdentityHashMap<>();
    private RespBuilder partial = new RespBuilder();
    private Resp last = Resp.NULL;
    private int read;

    FrameReader() {
        decoder.setProtocolVersion(ProtocolVersion.RESP3);
    }

    /** The length of the value at the reader index, or -1 if it is not all there. The next call goes on where this stopped. */
    long length(ByteBuf bytes) {
        ByteBuf view = bytes.slice().readerIndex(read);
        if (!decoder.decode(view, partial, failure -> {
            throw new IllegalArgumentException(failure);
        })) {
            read = view.readerIndex();
            return -1;
        }
        last = partial.get();
        partial = new RespBuilder();
        read = 0;
        return view.readerIndex();
    }

    void found(byte[] frame) {
        waiting.put(frame, last);
        last = Resp.NULL;
    }

    Resp take(byte[] frame) {
        return requireNonNull(waiting.remove(frame));
    }
}
