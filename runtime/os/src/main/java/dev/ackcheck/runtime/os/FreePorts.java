package dev.ackcheck.runtime.os;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Picks ports for something else to bind. They lie below the ephemeral range, where no outgoing connection can take one
 * in the meantime.
 */
public final class FreePorts {
    // The first port of each block is held, so none is a round number that a user might choose.
    static final int FIRST = 12_013;
    static final int BLOCKS = 400;
    private static final PortBlocks OURS = new PortBlocks(FIRST, BLOCKS, new Random().nextInt(BLOCKS));

    private FreePorts() {}

    public static int next() {
        return IntStream.generate(OURS::next)
                .limit((long) BLOCKS * PortBlocks.SIZE)
                .filter(FreePorts::isFree)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no free port on loopback"));
    }

    /**
     * BSD lets one address be bound beside another program's wildcard, so the wildcard itself is tried. The probe must not
     * listen: a process that another thread is starting keeps a copy of it for a moment, which would make the port look taken.
     */
    public static boolean isFree(int port) {
        return Stream.of("0.0.0.0", "127.0.0.1").allMatch(address -> canBind(new InetSocketAddress(address, port)));
    }

    private static boolean canBind(InetSocketAddress address) {
        try (SocketChannel probe = SocketChannel.open(StandardProtocolFamily.INET)) {
            probe.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(address);
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
