package dev.ackcheck.runtime.relay;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.runtime.spi.Obstacle;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Accepts connections on loopback only. One thread serves them all, so their handlers need no locks. */
public final class LoopbackServer implements AutoCloseable {
    private final EventLoopGroup thread = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("ackcheck-io", true), NioIoHandler.newFactory());
    private final Network network;
    private final ServerBootstrap bootstrap;
    private final List<Channel> listeners = new ArrayList<>();

    public LoopbackServer(Network network, Consumer<SocketChannel> onAccept) {
        this.network = network;
        ChannelFactory<ServerChannel> sockets = () -> network.enter(NioServerSocketChannel::new);
        bootstrap = new ServerBootstrap()
                .group(thread)
                .channelFactory(sockets)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        onAccept.accept(channel);
                    }
                });
    }

    /** Listens on 127.0.0.1, on any free port if given 0, and returns the port. */
    public int listen(int port) {
        return bind(NetUtil.LOCALHOST4, port, "Run again.");
    }

    /** Listens on both loopback addresses, since "localhost" may mean either. */
    public void listenOnFixed(int port, String key) {
        String nextStep = "Stop what listens there, or make the address configurable and remove " + key + ".";
        if (!network.enter(() -> FreePorts.isFree(port))) {
            throw new Obstacle(
                    Cause.PORT_TAKEN,
                    "Cannot listen on port " + port + ", which is in use or not allowed. " + nextStep);
        }
        bind(NetUtil.LOCALHOST4, port, nextStep);
        if (hasIpv6Loopback()) {
            bind(NetUtil.LOCALHOST6, port, nextStep);
        }
    }

    private static boolean hasIpv6Loopback() {
        return NetUtil.NETWORK_INTERFACES.stream()
                .flatMap(NetworkInterface::inetAddresses)
                .anyMatch(NetUtil.LOCALHOST6::equals);
    }

    private int bind(InetAddress address, int port, String nextStep) {
        ChannelFuture bound = bootstrap.bind(address, port).awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new Obstacle(
                    Cause.PORT_TAKEN,
                    "Cannot listen on port %d of %s (%s). %s"
                            .formatted(
                                    port,
                                    NetUtil.toAddressString(address),
                                    bound.cause().getMessage(),
                                    nextStep));
        }
        listeners.add(bound.channel());
        return ((InetSocketAddress) bound.channel().localAddress()).getPort();
    }

    /** New connections are refused, and those that are open go on. */
    public void stopListening() {
        listeners.forEach(listener -> listener.close().awaitUninterruptibly());
        listeners.clear();
    }

    public EventLoop loop() {
        return thread.next();
    }

    /** Computes something on the server's thread. */
    public <T> T call(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, loop()).join();
    }

    @Override
    public void close() {
        // Else a client may be accepted that the ending thread can no longer serve.
        stopListening();
        thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }
}
