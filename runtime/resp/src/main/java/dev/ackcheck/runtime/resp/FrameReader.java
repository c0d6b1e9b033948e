package dev.ackcheck.runtime.resp;

import io.lettuce.core.protocol.ProtocolVersion;
import io.lettuce.core.protocol.RedisStateMachine;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;

/** Reads the values of one direction. Its decoders are kept, since making one costs more than a command does. */
final class FrameReader {
    private final RedisStateMachine finder = newDecoder();
    private final RedisStateMachine parser = newDecoder();
    private RespBuilder partial = new RespBuilder();
    private int read;

    private static RedisStateMachine newDecoder() {
        RedisStateMachine decoder = new RedisStateMachine();
        decoder.setProtocolVersion(ProtocolVersion.RESP3);
        return decoder;
    }

    /** The length of the value at the reader index, or -1 if it is not all there. The next call goes on where this stopped. */
    long length(ByteBuf bytes) {
        ByteBuf view = bytes.slice().readerIndex(read);
        if (!decode(finder, view, partial)) {
            read = view.readerIndex();
            return -1;
        }
        partial = new RespBuilder();
        read = 0;
        return view.readerIndex();
    }

    /** Of a frame that {@link #length} found. */
    Resp parse(byte[] frame) {
        RespBuilder builder = new RespBuilder();
        decode(parser, Unpooled.wrappedBuffer(frame), builder);
        return builder.get();
    }

    private static boolean decode(RedisStateMachine decoder, ByteBuf bytes, RespBuilder builder) {
        return decoder.decode(bytes, builder, failure -> {
            throw new IllegalArgumentException(failure);
        });
    }
}
