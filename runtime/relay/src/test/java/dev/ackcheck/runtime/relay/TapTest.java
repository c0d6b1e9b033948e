package dev.ackcheck.runtime.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Holds;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import io.netty.buffer.ByteBuf;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The relay alone, between two plain sockets, with frames that are a length and then that many bytes. */
class TapTest {
    private final List<Event> events = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void bytesPassUnchangedAndInOrderHoweverTheyAreSplitOrHeld(long seed) throws Exception {
        Random random = new Random(seed);
        try (ServerSocket far = listener();
                Tap tap = tapTo(far, new Random(seed));
                Socket client = new Socket(InetAddress.getLoopbackAddress(), tap.port());
                Socket server = far.accept()) {
            for (List<Socket> ends : List.of(List.of(client, server), List.of(server, client))) {
                byte[] sent = frames(random);
                CompletableFuture<Void> writing =
                        CompletableFuture.runAsync(() -> writeInPieces(ends.get(0), sent, random));

                ends.get(1).setSoTimeout(60_000);
                assertThat(ends.get(1).getInputStream().readNBytes(sent.length)).isEqualTo(sent);
                writing.join();
            }
        }
        assertThat(events).isEmpty();
    }

    @Test
    void aFramePastTheLimitIsRefusedFromItsHeaderAlone() throws IOException {
        try (ServerSocket far = listener();
                Tap tap = tapTo(far, new Random(1));
                Socket client = new Socket(InetAddress.getLoopbackAddress(), tap.port())) {
            client.getOutputStream()
                    .write(ByteBuffer.allocate(4).putInt(128 << 20).array());

            client.setSoTimeout(60_000);
            assertThat(client.getInputStream().read()).isEqualTo(-1);
        }
        assertThat(events)
                .singleElement()
                .isInstanceOf(Spoiled.class)
                .asString()
                .contains("past the limit");
    }

    private static ServerSocket listener() throws IOException {
        return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    }

    private static byte[] frames(Random random) {
        ByteBuffer all = ByteBuffer.allocate(1 << 22);
        for (int i = 0; i < 40; i++) {
            byte[] body = new byte[random.nextInt(1 << random.nextInt(17))];
            random.nextBytes(body);
            all.putInt(body.length).put(body);
        }
        return Arrays.copyOf(all.array(), all.position());
    }

    private static void writeInPieces(Socket socket, byte[] bytes, Random random) {
        try {
            socket.setTcpNoDelay(true);
            for (int at = 0; at < bytes.length; ) {
                int piece = Math.min(bytes.length - at, 1 + random.nextInt(1 << random.nextInt(13)));
                socket.getOutputStream().write(bytes, at, piece);
                at += piece;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Tap tapTo(ServerSocket far, Random random) throws IOException {
        int port;
        try (ServerSocket free = listener()) {
            port = free.getLocalPort();
        }
        return new Tap(
                port, null, far.getLocalPort(), new Listener(events), link -> new SometimesHolding(link, random));
    }

    private record SometimesHolding(Link link, Random random) implements Conversation {
        @Override
        public long frameLength(ByteBuf bytes, boolean fromClient) {
            return bytes.readableBytes() < 4 ? -1 : 4 + bytes.getUnsignedInt(bytes.readerIndex());
        }

        @Override
        public void fromClient(byte[] frame) {
            pass(link.toBroker(), frame);
        }

        @Override
        public void fromBroker(byte[] frame) {
            pass(link.toClient(), frame);
        }

        private void pass(Lane lane, byte[] frame) {
            Optional<Hold> hold = Optional.of(new Hold()).filter(any -> random.nextInt(4) == 0);
            lane.passUnless(hold, () -> lane.send(frame));
            hold.ifPresent(held -> held.releaseAfter(Duration.ofMillis(random.nextInt(3))));
        }
    }

    private record Listener(List<Event> events) implements Wire {
        @Override
        public void saw(Event event) {
            events.add(event);
        }

        @Override
        public int instanceAt(int clientPort) {
            return 1;
        }

        @Override
        public List<Stamp> messagesIn(byte[] body, String envelope) {
            return List.of();
        }

        @Override
        public Holds holds() {
            return new Holds();
        }

        @Override
        public void learnt(Setup fact) {
            events.add(fact);
        }

        @Override
        public Optional<Hold> publishing(
                int instance, Set<String> destinations, List<Stamp> stamps, Supplier<String> content) {
            return Optional.empty();
        }
    }
}
