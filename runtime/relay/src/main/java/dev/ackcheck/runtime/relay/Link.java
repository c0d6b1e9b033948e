package dev.ackcheck.runtime.relay;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Cue.ConnectionWithheld;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.spi.HoldPoint;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.flush.FlushConsolidationHandler;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** One client connection and its twin to the broker. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the channel's end.
public final class Link {
    private static final int FAREWELL_SECONDS = 5;
    private static final int FRAMES_PER_WRITE = 256;

    private final SocketChannel client;
    private final Wire wire;
    private final int clientPort;
    private final int instance;
    private final Lane toBroker = new Lane(this, true);
    private final Lane toClient = new Lane(this, false);
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Conversation conversation;
    private boolean mayBeginTls = true;

    Link(SocketChannel client, Wire wire, Function<Link, Conversation> protocol) {
        this.client = client;
        this.wire = wire;
        clientPort = client.remoteAddress().getPort();
        instance = wire.instanceAt(clientPort);
        conversation = protocol.apply(this);
    }

    void connect(int brokerPort) {
        client.config().setAutoRead(false);
        client.pipeline().addLast(toBroker.reader());
        ChannelFuture connecting = new Bootstrap()
                .group(client.eventLoop())
                .channel(NioSocketChannel.class)
                .option(ChannelOption.TCP_NODELAY, true)
                .handler(toClient.reader())
                .connect(NetUtil.LOCALHOST4, brokerPort);
        Channel broker = connecting.channel();
        // One write to the socket for all the frames of one read, and not one each.
        Stream.of(client, broker)
                .forEach(channel -> channel.pipeline().addFirst(new FlushConsolidationHandler(FRAMES_PER_WRITE, true)));
        toBroker.join(client, broker);
        toClient.join(broker, client);
        broker.closeFuture().addListener(done -> {
            toClient.finish();
            closed.complete(true);
        });
        Runnable admit = () -> connecting.addListener(done -> client.config().setAutoRead(true));
        wire.holds()
                .onConnectionsOf(instance)
                .ifPresentOrElse(
                        hold -> {
                            wire.saw(new ConnectionWithheld(instance));
                            hold.onRelease(admit);
                        },
                        admit);
    }

    public int instance() {
        return instance;
    }

    public int clientPort() {
        return clientPort;
    }

    public Lane toBroker() {
        return toBroker;
    }

    public Lane toClient() {
        return toClient;
    }

    public boolean clientConnected() {
        return client.isActive();
    }

    /** Runs {@code passOn}, unless a hold covers one of these deliveries or the client has gone. */
    public void passDelivery(List<Stamp> stamps, boolean autoAck, Runnable passOn) {
        Runnable withheld =
                () -> stamps.forEach(stamp -> wire.saw(new DeliveryWithheld(instance, stamp.message(), autoAck)));
        if (clientConnected()) {
            toClient.passUnless(wire.holds().covering(HoldPoint.DELIVERY, stamps.stream()), withheld, passOn);
        } else {
            withheld.run();
        }
    }

    /** Runs {@code passOn}, unless a hold covers one of these acks. */
    public void passAck(List<Stamp> acked, Runnable passOn) {
        toBroker.passUnless(
                wire.holds().covering(HoldPoint.ACK, acked.stream()),
                () -> acked.forEach(stamp -> wire.saw(new AckWithheld(instance, stamp.message()))),
                passOn);
    }

    /** Ends both connections, after what has been passed on. */
    public void close() {
        toBroker.finish();
        toClient.finish();
    }

    /** The conversation sees this as its client leaving, so what was passed on still gets to the broker. */
    public void cut() {
        toBroker.dropHeld();
        toClient.dropHeld();
        client.close();
    }

    /** Runs a step of the conversation later, on its thread. */
    public void after(Duration delay, Runnable step) {
        client.eventLoop()
                .schedule(
                        () -> {
                            try {
                                step.run();
                            } catch (RuntimeException e) {
                                fail(e);
                            }
                        },
                        delay.toNanos(),
                        TimeUnit.NANOSECONDS);
    }

    /** For a protocol that turns to TLS in mid-conversation. Returns whether the client's next bytes may begin it. */
    public boolean offerTls() {
        mayBeginTls = wire.tls().isPresent();
        return mayBeginTls;
    }

    /** Returns whether the bytes are no frame's: too few to tell, or a handshake, which it then takes over. */
    boolean takesForTls(ByteBuf bytes) {
        if (!mayBeginTls || Tls.undecided(bytes)) {
            return mayBeginTls;
        }
        mayBeginTls = false;
        if (!Tls.begins(bytes)) {
            return false;
        }
        Tls.take(client, bytes, wire);
        return true;
    }

    public void onClose(Runnable action) {
        closed.thenRun(action);
    }

    Conversation conversation() {
        return conversation;
    }

    void clientLeft() {
        toBroker.dropHeld();
        toClient.dropHeld();
        client.eventLoop().schedule(this::close, FAREWELL_SECONDS, TimeUnit.SECONDS);
        try {
            if (conversation.clientLeft()) {
                close();
            }
        } catch (IOException | RuntimeException e) {
            fail(e);
        }
    }

    void fail(Throwable cause) {
        wire.saw(new Spoiled(
                Cause.TAP_FAILED,
                "The tap could not read the target's traffic (" + cause
                        + (cause.getCause() instanceof SSLException
                                ? "). Make the client trust ${tls.ca}."
                                : "). Check that each address is given to a client of its own kind.")));
        close();
    }

    /** A process that escaped the kill may still hold the socket; then it is cut. */
    void awaitEnd() {
        if (!closed.copy()
                .completeOnTimeout(false, FAREWELL_SECONDS, TimeUnit.SECONDS)
                .join()) {
            client.eventLoop().execute(this::close);
            closed.copy()
                    .completeOnTimeout(false, FAREWELL_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
    }
}
