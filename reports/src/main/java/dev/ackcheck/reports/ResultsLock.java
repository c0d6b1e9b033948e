package dev.ackcheck.reports;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Keeps two runs out of one results folder. A thread that has it may take it again, and the system frees it when the JVM ends. */
public final class ResultsLock implements AutoCloseable {
    /** A system property, set in a child that works for the run that has the folder. */
    public static final String INHERITED = "ackcheck.results-locked";

    private static final Map<Path, ResultsLock> FOLDERS = new ConcurrentHashMap<>();

    private final Path file;
    private final ReentrantLock inThisJvm = new ReentrantLock();
    private @Nullable FileChannel channel;

    private ResultsLock(Path folder) {
        file = folder.resolve(".lock");
    }

    /** For a build, whose forks may share a folder. */
    public static ResultsLock await(Path folder) {
        ResultsLock lock = of(folder);
        lock.inThisJvm.lock();
        lock.lockFile(true);
        return lock;
    }

    /** Nothing if another run has it. */
    public static Optional<ResultsLock> take(Path folder) {
        ResultsLock lock = of(folder);
        return lock.inThisJvm.tryLock() && lock.lockFile(false) ? Optional.of(lock) : Optional.empty();
    }

    private static ResultsLock of(Path folder) {
        try {
            return FOLDERS.computeIfAbsent(Files.createDirectories(folder).toRealPath(), ResultsLock::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean lockFile(boolean wait) {
        if (inThisJvm.getHoldCount() > 1 || Boolean.getBoolean(INHERITED)) {
            return true;
        }
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if ((wait ? channel.lock() : channel.tryLock()) == null) {
                close();
                return false;
            }
        } catch (IOException noLocks) {
            // Some network file systems have none, and a run must still work there.
        }
        return true;
    }

    @Override
    public void close() {
        try {
            if (inThisJvm.getHoldCount() == 1 && channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            inThisJvm.unlock();
        }
    }
}
