package dev.ackcheck.runtime.relay;

import dev.ackcheck.runtime.spi.Network;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.net.SocketAddress;
import java.util.function.Supplier;

/** Brings a server that is somewhere else to a port of this loopback. It reads nothing of what it passes. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the channel's end.
public final class Forwarder implements AutoCloseable {
    private final LoopbackServer server;

    /** The destination is asked for at each connection, since a restart may move it. */
    public Forwarder(int port, Supplier<SocketAddress> destination) {
        server = new LoopbackServer(Network.SHARED, client -> {
            client.config().setAutoRead(false);
            ChannelFuture connecting = new Bootstrap()
                    .group(client.eventLoop())
                    .channel(NioSocketChannel.class)
                    .option(ChannelOption.TCP_NODELAY, true)
                    .handler(new Pipe(client))
                    .connect(destination.get());
            client.pipeline().addLast(new Pipe(connecting.channel()));
            connecting.addListener(done -> {
                if (done.isSuccess()) {
                    client.config().setAutoRead(true);
                } else {
                    client.close();
                }
            });
        });
        try {
            server.listen(port);
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
    }

    @Override
    public void close() {
        server.close();
    }

    private static final class Pipe extends ChannelInboundHandlerAdapter {
        private final Channel other;

        Pipe(Channel other) {
            this.other = other;
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object bytes) {
            other.writeAndFlush(bytes);
        }

        @Override
        public void channelWritabilityChanged(ChannelHandlerContext context) {
            other.config().setAutoRead(context.channel().isWritable());
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            other.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable reset) {
            context.close();
        }
    }
}
