package dev.ackcheck.trial.sinks;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.ackcheck.runtime.relay.LoopbackServer;
import dev.ackcheck.runtime.relay.Tls;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.runtime.spi.Waiting;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.trial.journal.Journal;
import io.netty.channel.Channel;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The HTTP server that stands in for the services that a target calls. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the channel's end.
public final class HttpStandIn implements AutoCloseable {

    // Further callers wait to be accepted, so that one target cannot use up the files of every trial.
    private static final long MOST_CALLERS =
            ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getMaxFileDescriptorCount() / 3;

    private final Map<Channel, Integer> callers = new ConcurrentHashMap<>();
    private final Network network;
    private final String scheme;
    private final LoopbackServer server;
    private volatile boolean crowded;
    private int port;

    public HttpStandIn(HttpEffects effects, Wire wire, Journal journal) {
        network = wire.network();
        scheme = wire.tls().isPresent() ? "https" : "http";
        server = new LoopbackServer(network, channel -> {
            int instance = wire.instanceAt(channel.remoteAddress().getPort());
            callers.put(channel, instance);
            channel.closeFuture().addListener(closed -> {
                channel.parent().config().setAutoRead(true);
                callers.remove(channel);
            });
            if (callers.size() >= MOST_CALLERS) {
                crowded = true;
                channel.parent().config().setAutoRead(false);
            }
            channel.pipeline()
                    .addLast(Tls.door(wire), new HttpVersions(() -> new Exchange(effects, journal, channel, instance)));
        });
    }

    /** Starts to listen, and returns the value of {@code ${http.url}}. */
    public String listen(@Nullable Integer fixedPort) {
        if (fixedPort != null) {
            server.listenOnFixed(fixedPort, "http.listen");
        }
        port = server.listen(0);
        return scheme + "://127.0.0.1:" + port;
    }

    /** Waits for a dead instance's connections to end, so that no held call of its can apply later. */
    public void disconnect(int instance) {
        if (crowded) {
            admitWaiting();
        }
        for (Channel channel : server.call(() -> List.copyOf(callers.keySet()))) {
            if (callers.getOrDefault(channel, -1) == instance
                    && !channel.closeFuture().awaitUninterruptibly(5, TimeUnit.SECONDS)) {
                channel.close().awaitUninterruptibly();
            }
        }
        // A connection's end is handled in a later task than the one that closes it.
        server.call(callers::size);
    }

    /** Else a dead instance's waiting calls would be taken for the next one's. Callers are accepted in order. */
    private void admitWaiting() {
        try (Socket last = network.enter(this::dial)) {
            // A full accept queue drops the end of a handshake, and only data makes the client send it again.
            last.getOutputStream().write(new byte[] {'\r', '\n'});
            Waiting.soon().until(() -> callers.keySet().stream()
                    .anyMatch(caller -> last.getLocalSocketAddress().equals(caller.remoteAddress())));
            crowded = false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Socket dial() {
        try {
            return new Socket(NetUtil.LOCALHOST4, port);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
