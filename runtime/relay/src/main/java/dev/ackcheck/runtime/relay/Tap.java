package dev.ackcheck.runtime.relay;

import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A relay between a target and a broker. All its conversations run on one thread. */
public final class Tap implements AutoCloseable {
    private final Set<Link> links = ConcurrentHashMap.newKeySet();
    private final LoopbackServer server;
    private final int port;
    private final boolean secured;
    private final @Nullable Integer fixedPort;

    /** Listens on {@code port}, which no outgoing connection may take while it is shut, and on the fixed port if there is one. */
    public Tap(
            int port, @Nullable Integer fixedPort, int brokerPort, Wire wire, Function<Link, Conversation> protocol) {
        server = new LoopbackServer(wire.network(), client -> {
            Link link = new Link(client, wire, protocol);
            links.add(link);
            link.onClose(() -> links.remove(link));
            link.connect(brokerPort);
        });
        secured = wire.tls().isPresent();
        this.port = port;
        this.fixedPort = fixedPort;
        try {
            listen();
        } catch (Obstacle e) {
            server.close();
            throw e;
        }
    }

    public void listen() {
        server.listen(port);
        if (fixedPort != null) {
            server.listenOnFixed(fixedPort, "broker.listen");
        }
    }

    /** Refuses new connections, as a stopped broker does. */
    public void shut() {
        server.stopListening();
    }

    public int port() {
        return port;
    }

    /** How a URL that leads here begins. */
    public String scheme(String plain, String withTls) {
        return (secured ? withTls : plain) + "://";
    }

    /** Reads state that conversations write. */
    public <T> T call(Supplier<T> task) {
        return server.call(task);
    }

    public boolean idle() {
        return links.isEmpty();
    }

    /** Waits for a dead instance's connections to end, so that all that it wrote has been seen. */
    public void disconnect(int instance) {
        call(() -> links.stream().filter(link -> link.instance() == instance).toList())
                .forEach(Link::awaitEnd);
    }

    public void cut(Runnable first) {
        call(() -> {
                    List<Link> open =
                            links.stream().filter(Link::clientConnected).toList();
                    if (!open.isEmpty()) {
                        first.run();
                    }
                    open.forEach(Link::cut);
                    return open;
                })
                .forEach(Link::awaitEnd);
    }

    @Override
    public void close() {
        server.close();
    }
}
