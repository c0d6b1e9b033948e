package dev.ackcheck.brokers.push;

import dev.ackcheck.runtime.spi.Network;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Makes requests to the target from inside its network, each on a connection of its own. One thread does all. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the channel's end.
final class Client implements AutoCloseable {
    private final EventLoopGroup thread = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("ackcheck-push", true), NioIoHandler.newFactory());
    private final Network network;

    Client(Network network) {
        this.network = network;
    }

    /** Gives the connection, or nothing where no one listens. A server on "localhost" may be on either address. */
    void connect(int port, Consumer<Optional<Channel>> then) {
        connect(NetUtil.LOCALHOST4, port, first -> {
            if (first.isPresent()) {
                then.accept(first);
            } else {
                connect(NetUtil.LOCALHOST6, port, then);
            }
        });
    }

    private void connect(InetAddress address, int port, Consumer<Optional<Channel>> then) {
        ChannelFactory<Channel> sockets = () -> network.enter(NioSocketChannel::new);
        ChannelFuture connecting = new Bootstrap()
                .group(thread)
                .channelFactory(sockets)
                .handler(new HttpClientCodec())
                .connect(address, port);
        connecting.addListener(
                done -> then.accept(done.isSuccess() ? Optional.of(connecting.channel()) : Optional.empty()));
    }

    /** Gives the status once, or 0 if the connection ends with none. */
    static void post(Channel connection, String path, PushType.Request request, IntConsumer then) {
        CompletableFuture<Integer> status = new CompletableFuture<>();
        status.thenAccept(then::accept);
        connection.closeFuture().addListener(closed -> status.complete(0));
        connection.pipeline().addLast(new SimpleChannelInboundHandler<Object>() {
            @Override
            protected void channelRead0(ChannelHandlerContext context, Object part) {
                if (part instanceof HttpResponse response
                        && response.decoderResult().isSuccess()
                        && response.status().code() != 100) {
                    status.complete(response.status().code());
                }
                if (part instanceof io.netty.handler.codec.http.LastHttpContent && status.isDone()) {
                    context.close();
                }
            }

            @Override
            public void exceptionCaught(ChannelHandlerContext context, Throwable reset) {
                context.close();
            }
        });
        FullHttpRequest post = new DefaultFullHttpRequest(
                HttpVersion.HTTP_1_1, HttpMethod.POST, path, Unpooled.wrappedBuffer(request.body()));
        post.headers()
                .set(HttpHeaderNames.HOST, "127.0.0.1:" + ((InetSocketAddress) connection.remoteAddress()).getPort())
                .set(HttpHeaderNames.CONTENT_LENGTH, request.body().length);
        request.headers().forEach(post.headers()::set);
        connection.writeAndFlush(post);
    }

    void after(Duration delay, Runnable step) {
        if (!thread.isShuttingDown()) {
            thread.schedule(step, delay.toNanos(), TimeUnit.NANOSECONDS);
        }
    }

    <T> T call(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, thread).join();
    }

    @Override
    public void close() {
        thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }
}
