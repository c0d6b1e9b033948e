package dev.ackcheck.runtime.os;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Picks ports for something else to bind. They lie below the ephemeral range, where no outgoing connection can take one
 * in the meantime.
 */
public final class FreePorts {
    private static final int FIRST = 12_000;
    private static final int COUNT = 20_000;
    private static final AtomicInteger CURSOR = new AtomicInteger(new Random().nextInt(COUNT));

    private FreePorts() {}

    public static int next() {
        return IntStream.generate(() -> FIRST + CURSOR.getAndIncrement() % COUNT)
                .limit(COUNT)
                .filter(FreePorts::isFree)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no free port on loopback"));
    }

    /**
     * The probe must not listen. A process that another thread is starting keeps a copy of it for a moment, and a
     * listening copy would make the port look taken.
     */
    private static boolean isFree(int port) {
        try (Socket probe = new Socket(Proxy.NO_PROXY)) {
            probe.setReuseAddress(true);
            probe.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
