package dev.ackcheck.runtime.relay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.runtime.spi.Network;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.EOFException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * A request that is sent once, on a connection of its own. The JDK's clients repeat a GET that got no answer, and reuse
 * a connection that the server may be closing as idle.
 */
public record HttpCall(String method, URI url, Map<String, String> headers, String body) {
    private static final int HEADER_BYTES = 1 << 20;
    private static final int BODY_BYTES = 64 << 20;

    public record Answer(int status, List<Map.Entry<String, String>> headers, String body) {}

    /**
     * Returns at once. To cancel the answer is to hang up.
     *
     * @throws IllegalArgumentException if HTTP cannot carry the request
     */
    @SuppressWarnings("FutureReturnValueIgnored") // Every failure ends the answer.
    public CompletableFuture<Answer> send(Network network) {
        FullHttpRequest request = request();
        CompletableFuture<Answer> answer = new CompletableFuture<>();
        ChannelFutureListener unlessFailed = step -> {
            if (!step.isSuccess()) {
                answer.completeExceptionally(step.cause());
            }
        };
        EventLoopGroup thread = new MultiThreadIoEventLoopGroup(
                1, new DefaultThreadFactory("ackcheck-call", true), NioIoHandler.newFactory());
        answer.whenComplete((given, failure) -> thread.shutdownGracefully(0, 1, TimeUnit.SECONDS));
        ChannelFactory<Channel> sockets = () -> network.enter(NioSocketChannel::new);
        new Bootstrap()
                .group(thread)
                .channelFactory(sockets)
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(
                                        new HttpClientCodec(
                                                new HttpDecoderConfig().setMaxHeaderSize(HEADER_BYTES), false, false),
                                        new HttpObjectAggregator(BODY_BYTES),
                                        new Caller(request, answer));
                    }
                })
                .connect(new InetSocketAddress(url.getHost(), url.getPort()))
                .addListener(unlessFailed);
        return answer;
    }

    private FullHttpRequest request() {
        URI ascii = URI.create(url.toASCIIString());
        String path = ascii.getRawPath().isEmpty() ? "/" : ascii.getRawPath();
        FullHttpRequest request = new DefaultFullHttpRequest(
                HttpVersion.HTTP_1_1,
                HttpMethod.valueOf(method),
                ascii.getRawQuery() == null ? path : path + "?" + ascii.getRawQuery(),
                Unpooled.wrappedBuffer(body.getBytes(UTF_8)));
        request.headers()
                .set("Host", url.getRawAuthority())
                .set("User-Agent", "ackcheck")
                .set("Content-Length", request.content().readableBytes());
        headers.forEach((name, value) -> {
            if (!ISO_8859_1.newEncoder().canEncode(value)) {
                throw new IllegalArgumentException("the header " + name + " has a character outside Latin-1");
            }
            request.headers().set(name, value);
        });
        return request;
    }

    private static final class Caller extends SimpleChannelInboundHandler<FullHttpResponse> {
        private final FullHttpRequest request;
        private final CompletableFuture<Answer> answer;

        Caller(FullHttpRequest request, CompletableFuture<Answer> answer) {
            this.request = request;
            this.answer = answer;
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // A failed write shows as the channel's end.
        public void channelActive(ChannelHandlerContext context) {
            context.writeAndFlush(request);
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response) {
            if (response.decoderResult().isFailure()) {
                answer.completeExceptionally(response.decoderResult().cause());
            } else if (response.status().codeClass() != HttpStatusClass.INFORMATIONAL) {
                answer.complete(new Answer(
                        response.status().code(),
                        response.headers().entries(),
                        response.content().toString(HttpUtil.getCharset(response, UTF_8))));
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            answer.completeExceptionally(new EOFException("The connection ended with no answer"));
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            answer.completeExceptionally(failure);
        }
    }
}
