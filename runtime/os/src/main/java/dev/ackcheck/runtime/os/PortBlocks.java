package dev.ackcheck.runtime.os;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.io.IOUtils;

/**
 * Gives out port numbers that no other run on the machine gives out. A server binds its port seconds after the pick, so
 * a probe cannot tell that a port is spoken for. A run therefore claims a block of ports by binding the first of them,
 * which the system undoes however the run ends.
 */
final class PortBlocks implements AutoCloseable {
    static final int SIZE = 50;
    /** Older claims are given up, so that long runs leave blocks for others. */
    static final int KEPT = 10;

    private static final byte[] LOOPBACK = {127, 0, 0, 1};

    private final int first;
    private final int count;
    private final Deque<SocketChannel> claims = new ArrayDeque<>();
    private int block;
    private int offset = SIZE;

    PortBlocks(int first, int count, int start) {
        this.first = first;
        this.count = count;
        this.block = start;
    }

    synchronized int next() {
        if (offset == SIZE) {
            claimAnother();
            offset = 1;
        }
        return firstOfBlock() + offset++;
    }

    private int firstOfBlock() {
        return first + block * SIZE;
    }

    private void claimAnother() {
        if (claims.size() == KEPT) {
            IOUtils.closeQuietly(claims.remove());
        }
        for (int tried = 0; tried < count; tried++) {
            block = (block + 1) % count;
            if (claim(firstOfBlock())) {
                return;
            }
        }
        throw new IllegalStateException("Other runs hold the ports from %d to %d. Start fewer at once on this machine."
                .formatted(first, first + count * SIZE - 1));
    }

    /** The socket never listens, so nothing can connect to it. */
    private boolean claim(int port) {
        SocketChannel socket = open();
        try {
            claims.add(socket.bind(new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port)));
            return true;
        } catch (IOException taken) {
            IOUtils.closeQuietly(socket);
            return false;
        }
    }

    private static SocketChannel open() {
        try {
            return SocketChannel.open(StandardProtocolFamily.INET);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized void close() {
        claims.forEach(IOUtils::closeQuietly);
        claims.clear();
    }
}
