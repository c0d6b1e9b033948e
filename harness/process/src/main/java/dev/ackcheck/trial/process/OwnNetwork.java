package dev.ackcheck.trial.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.LastErrorException;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import dev.ackcheck.runtime.spi.Network;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * A network namespace with a loopback interface and nothing else, for one trial. On Linux a namespace belongs to a
 * thread, so one thread lives in it and makes the trial's sockets and processes.
 */
public final class OwnNetwork implements Network {
    private interface Libc extends Library {
        int unshare(int flags) throws LastErrorException;

        int socket(int domain, int type, int protocol) throws LastErrorException;

        int ioctl(int descriptor, NativeLong request, Object... arguments) throws LastErrorException;

        int prctl(int option, Object... arguments) throws LastErrorException;

        int close(int descriptor);
    }

    private static final int CLONE_NEWNET = 0x4000_0000;
    private static final int AF_INET = 2;
    private static final int SOCK_DGRAM_CLOEXEC = 0x8_0002;
    private static final int SIOCSIFFLAGS = 0x8914;
    private static final int IFREQ_BYTES = 40;
    private static final int IFNAMSIZ = 16;
    private static final short IFF_UP = 1;
    private static final int PR_CAP_AMBIENT = 47;
    private static final long PR_CAP_AMBIENT_CLEAR_ALL = 4;

    private final ExecutorService resident =
            Executors.newSingleThreadExecutor(new DefaultThreadFactory("ackcheck-network", true));

    public OwnNetwork() {
        try {
            enter(OwnNetwork::moveIn);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private static int moveIn() {
        Libc libc = Native.load("c", Libc.class);
        libc.unshare(CLONE_NEWNET);
        int socket = libc.socket(AF_INET, SOCK_DGRAM_CLOEXEC, 0);
        try {
            byte[] request = ByteBuffer.allocate(IFREQ_BYTES)
                    .order(ByteOrder.nativeOrder())
                    .put("lo".getBytes(UTF_8))
                    .putShort(IFNAMSIZ, IFF_UP)
                    .array();
            libc.ioctl(socket, new NativeLong(SIOCSIFFLAGS), (Object) request);
        } finally {
            libc.close(socket);
        }
        // The target must not inherit the capabilities that this took.
        return libc.prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_CLEAR_ALL, 0L, 0L, 0L);
    }

    @Override
    public <T> T enter(Supplier<T> action) {
        try {
            return CompletableFuture.supplyAsync(action, resident).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    @Override
    public void close() {
        resident.shutdown();
    }
}
