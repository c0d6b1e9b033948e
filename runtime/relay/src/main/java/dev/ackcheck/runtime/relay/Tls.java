package dev.ackcheck.runtime.relay;

import dev.ackcheck.runtime.spi.Wire;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.ssl.SslHandler;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;

/** Ends TLS on a connection that begins it. One that does not goes on in the clear. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed close shows as the channel's end.
public final class Tls {
    private static final int HANDSHAKE = 0x1603;

    private Tls() {}

    static boolean undecided(ByteBuf bytes) {
        return bytes.readableBytes() < 3 && bytes.getByte(bytes.readerIndex()) == HANDSHAKE >> 8;
    }

    static boolean begins(ByteBuf bytes) {
        int at = bytes.readerIndex();
        return bytes.readableBytes() >= 3
                && bytes.getShort(at) == HANDSHAKE
                && bytes.getByte(at + 2) >= 1
                && bytes.getByte(at + 2) <= 4;
    }

    /** Takes the start of a handshake out of a decoder's buffer. That decoder then gets what the client says in it. */
    static void take(Channel client, ByteBuf bytes, Wire wire) {
        ByteBuf hello = bytes.readBytes(bytes.readableBytes());
        Optional<SSLContext> context = wire.tls();
        if (context.isEmpty()) {
            hello.release();
            wire.lacksTls();
            client.close();
            return;
        }
        SSLEngine engine = context.get().createSSLEngine();
        engine.setUseClientMode(false);
        engine.setHandshakeApplicationProtocolSelector((any, offered) -> Stream.of("http/1.1", "h2")
                .filter(offered::contains)
                .findFirst()
                .orElse(""));
        SslHandler handler = new SslHandler(engine);
        handler.setHandshakeTimeoutMillis(0);
        client.pipeline().addFirst(handler).fireChannelRead(hello);
    }

    /** For a server that is no tap. It goes first in the pipeline, and leaves once the first bytes have told. */
    public static ChannelHandler door(Wire wire) {
        return new ByteToMessageDecoder() {
            @Override
            protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) {
                if (undecided(bytes)) {
                    return;
                }
                ByteBuf first = bytes.readBytes(bytes.readableBytes());
                context.pipeline().remove(this);
                if (begins(first)) {
                    take(context.channel(), first, wire);
                    first.release();
                } else {
                    out.add(first);
                }
            }
        };
    }
}
