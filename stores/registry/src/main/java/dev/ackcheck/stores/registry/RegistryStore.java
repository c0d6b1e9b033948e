package dev.ackcheck.stores.registry;

import dev.ackcheck.runtime.relay.LoopbackServer;
import dev.ackcheck.runtime.relay.Tls;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Codec;
import dev.ackcheck.stores.spi.Store;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;

/** One trial's registry. A message is a zero byte, its schema's id, and its data. */
final class RegistryStore implements Store, Codec {
    private static final int FRAMING = 5;
    private static final int UNKNOWN_ID = 987_654;
    private static final int MOST_BYTES = 4 << 20;

    private final Catalog catalog = new Catalog();
    private final LoopbackServer server;
    private final String scheme;
    private final int port;

    RegistryStore(Plan plan, Wire wire) {
        plan.subjects().forEach(catalog::load);
        scheme = wire.tls().isPresent() ? "https://" : "http://";
        server = new LoopbackServer(wire.network(), client -> client.pipeline()
                .addLast(
                        Tls.door(wire),
                        new HttpServerCodec(),
                        new HttpServerKeepAliveHandler(),
                        new HttpObjectAggregator(MOST_BYTES),
                        new Api(catalog, wire)));
        try {
            port = server.listen(0);
            Optional.ofNullable(plan.listen()).ifPresent(fixed -> server.listenOnFixed(fixed, "registry.listen"));
        } catch (Obstacle e) {
            server.close();
            throw e;
        }
    }

    @Override
    public Map<String, String> placeholders() {
        return Map.of(
                "registry.url",
                scheme + "127.0.0.1:" + port,
                "registry.host",
                "127.0.0.1",
                "registry.port",
                Integer.toString(port));
    }

    @Override
    public byte[] encode(String subject, String record, String json, Form form) {
        Catalog.Schema first = catalog.versionsOf(subject).get(0);
        Catalog.Schema schema = form == Form.EXTENDED
                ? catalog.register(subject, first.type(), first.format().extended(record), first.references())
                : first;
        byte[] data = schema.format().write(record, json);
        return ByteBuffer.allocate(FRAMING + data.length)
                .put((byte) 0)
                .putInt(form == Form.UNKNOWN_SCHEMA ? UNKNOWN_ID : schema.id())
                .put(data)
                .array();
    }

    @Override
    public Optional<String> decode(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        return bytes.length < FRAMING || in.get() != 0
                ? Optional.empty()
                : catalog.withId(in.getInt()).flatMap(schema -> schema.format().read(in));
    }

    @Override
    public void disconnect(int instance) {}

    @Override
    public void close() {
        server.close();
    }
}
