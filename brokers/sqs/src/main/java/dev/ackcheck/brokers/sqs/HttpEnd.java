package dev.ackcheck.brokers.sqs;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.FullHttpMessage;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpUtil;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Speaks HTTP with one side of a link. */
final class HttpEnd<H extends HttpMessage> {
    private static final int BODY_LIMIT = 64 << 20;

    private final Class<H> incoming;
    private final EmbeddedChannel codec;
    private final Consumer<byte[]> out;

    HttpEnd(Class<H> incoming, ChannelHandler codec, Consumer<byte[]> out) {
        this.incoming = incoming;
        this.codec = new EmbeddedChannel(codec, new HttpObjectAggregator(BODY_LIMIT));
        this.out = out;
    }

    /** The messages that these bytes complete. */
    List<Http<H>> read(byte[] bytes) throws IOException {
        codec.writeInbound(Unpooled.wrappedBuffer(bytes));
        // The aggregator answers "Expect: 100-continue" itself.
        flush();
        List<Http<H>> whole = new ArrayList<>();
        for (FullHttpMessage message = codec.readInbound(); message != null; message = codec.readInbound()) {
            try {
                if (message.decoderResult().isFailure()) {
                    throw new IOException(
                            "it is not plain HTTP", message.decoderResult().cause());
                }
                whole.add(new Http<>(incoming.cast(message), ByteBufUtil.getBytes(message.content())));
            } finally {
                message.release();
            }
        }
        return whole;
    }

    void write(FullHttpMessage message, HttpHeaders headers, boolean keepAlive) {
        message.headers().set(headers).remove(HttpHeaderNames.ACCEPT_ENCODING);
        HttpUtil.setContentLength(message, message.content().readableBytes());
        HttpUtil.setKeepAlive(message, keepAlive);
        codec.writeOutbound(message);
        flush();
    }

    private void flush() {
        for (ByteBuf bytes = codec.readOutbound(); bytes != null; bytes = codec.readOutbound()) {
            out.accept(ByteBufUtil.getBytes(bytes));
            bytes.release();
        }
    }

    void close() {
        codec.finishAndReleaseAll();
    }
}
