package dev.ackcheck.trial.sinks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.http.HttpContentDecompressor;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http2.Http2FrameCodecBuilder;
import io.netty.handler.codec.http2.Http2MultiplexHandler;
import io.netty.handler.codec.http2.Http2Settings;
import io.netty.handler.codec.http2.Http2StreamFrameToHttpObjectCodec;
import java.util.List;
import java.util.function.Supplier;

/** Sets a connection up for HTTP/1.1, or for HTTP/2 if it opens with that preface. An offer to upgrade is passed over. */
final class HttpVersions extends ByteToMessageDecoder {
    private static final int BODY_LIMIT = 16 << 20;
    private static final int HEAD_LIMIT = 64 << 10;
    private static final String PREFACE = "PRI ";

    private final Supplier<ChannelHandler> exchange;

    HttpVersions(Supplier<ChannelHandler> exchange) {
        this.exchange = exchange;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        if (in.readableBytes() < PREFACE.length()) {
            return;
        }
        ChannelPipeline pipeline = context.pipeline();
        if (in.toString(in.readerIndex(), PREFACE.length(), ISO_8859_1).equals(PREFACE)) {
            pipeline.addLast(
                    Http2FrameCodecBuilder.forServer()
                            .initialSettings(new Http2Settings().maxHeaderListSize(HEAD_LIMIT))
                            // A caller that gives up many calls is what some plays bring about.
                            .decoderEnforceMaxRstFramesPerWindow(0, 0)
                            .build(),
                    new Http2MultiplexHandler(new ChannelInitializer<>() {
                        @Override
                        protected void initChannel(Channel stream) {
                            serve(stream.pipeline().addLast(new Http2StreamFrameToHttpObjectCodec(true)));
                        }
                    }),
                    // No request gets this far, but the connection's errors do.
                    exchange.get());
        } else {
            serve(pipeline.addLast(
                    new HttpServerCodec(HEAD_LIMIT, HEAD_LIMIT, HEAD_LIMIT), new HttpServerKeepAliveHandler()));
        }
        pipeline.remove(this);
    }

    private void serve(ChannelPipeline pipeline) {
        pipeline.addLast(new HttpContentDecompressor(BODY_LIMIT), new HttpObjectAggregator(BODY_LIMIT), exchange.get());
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The caller has sent nothing yet.
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
