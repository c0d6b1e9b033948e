package dev.ackcheck.runtime.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Drains one process's output at the speed of a pipe, reads it line by line behind that, and keeps a bounded part of it. */
public final class Output {
    private static final int LINE_LIMIT = 64 * 1024;
    private static final long FILE_LIMIT = 16L << 20;
    private static final long FLOOD_BYTES = 4L << 20;
    private static final long UNREAD_LIMIT = 32L << 20;
    private static final byte[] END = {};
    private static final int TAIL_LINES = 8;
    private static final int TAIL_LINE_LIMIT = 240;
    private static final Pattern FILLER = Pattern.compile(
            "^\\s+(at |\\.\\.\\. \\d+ )|^\\[ERROR]( To see the full stack| Re-run Maven| For more information| \\[Help|$)");

    private static final Pattern ERROR = Pattern.compile("(Error|Exception): ");

    private final @Nullable Path file;
    private final Consumer<String> listener;
    private final Predicate<String> needed;
    private final Deque<String> tail = new ArrayDeque<>();
    private final CompletableFuture<Boolean> drained = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final BlockingQueue<byte[]> unread = new LinkedBlockingQueue<>();
    private final AtomicLong unreadBytes = new AtomicLong();
    private volatile boolean flooded;
    private volatile boolean overrun;
    private volatile boolean readable = true;
    private String lastError = "";

    /** Appends to the file, if there is one, and tells the listener of each line. */
    public Output(@Nullable Path file, Consumer<String> listener) {
        this(file, listener, line -> false);
    }

    /** In a flood, the listener is told only of the needed lines. */
    public Output(@Nullable Path file, Consumer<String> listener, Predicate<String> needed) {
        this.needed = needed;
        this.file = file;
        this.listener = listener;
    }

    public static Output unsaved() {
        return new Output(null, line -> {});
    }

    /** The last few lines, without stack frames and Maven's closing words, which would crowd out the message. */
    public synchronized String tail() {
        return String.join("\n", tail);
    }

    /** The tail, after the last line that tells of an error if chatter has pushed that out. */
    public synchronized String gist() {
        return (lastError.isEmpty() || tail.contains(lastError) ? tail() : lastError + "\n...\n" + tail())
                + (flooded ? "\n... and then more than could be read. Lower its log level." : "");
    }

    /** Whether it came faster than it could be read. From then on, only the needed lines are. */
    public boolean flooded() {
        return flooded;
    }

    /** Whether it came too fast even for that, so that no further line is read. */
    public boolean overrun() {
        return overrun;
    }

    /** Whether lines were missed through a failure of ours. */
    public boolean broken() {
        return !readable;
    }

    void follow(InputStream stream) {
        for (Runnable job : List.<Runnable>of(() -> drain(stream), this::read)) {
            Thread thread = new Thread(job, "ackcheck-output");
            thread.setDaemon(true);
            thread.start();
        }
    }

    void awaitEnd() {
        // A daemon that escaped the tree can keep the pipe open for ever.
        if (drained.copy().completeOnTimeout(false, 2, TimeUnit.SECONDS).join()) {
            ended.join();
        }
    }

    private void drain(InputStream stream) {
        try (InputStream in = stream;
                OutputStream copy = open()) {
            byte[] chunk = new byte[LINE_LIMIT];
            long total = 0;
            for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
                if (total < FILE_LIMIT) {
                    copy.write(chunk, 0, length);
                }
                total += length;
                long behind = unreadBytes.addAndGet(length);
                if (behind > FLOOD_BYTES) {
                    flooded = true;
                }
                if (overrun || behind > UNREAD_LIMIT) {
                    overrun = true;
                } else if (length > 0) {
                    unread.add(Arrays.copyOf(chunk, length));
                }
            }
        } catch (IOException e) {
            readable = false;
        } finally {
            unread.add(END);
            drained.complete(true);
        }
    }

    private void read() {
        try {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            for (byte[] chunk = unread.take(); chunk.length > 0 && !overrun; chunk = unread.take()) {
                split(chunk, line);
                unreadBytes.addAndGet(-chunk.length);
            }
            emit(line);
        } catch (InterruptedException | RuntimeException e) {
            readable = false;
        } finally {
            unread.clear();
            ended.complete(true);
        }
    }

    private void split(byte[] chunk, ByteArrayOutputStream line) {
        int from = 0;
        for (int i = 0; i <= chunk.length; i++) {
            if (i == chunk.length || chunk[i] == '\n') {
                line.write(chunk, from, Math.min(i - from, LINE_LIMIT - line.size()));
                from = i + 1;
                if (i < chunk.length) {
                    emit(line);
                }
            }
        }
    }

    private OutputStream open() throws IOException {
        return file == null
                ? OutputStream.nullOutputStream()
                : Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private void emit(ByteArrayOutputStream bytes) {
        String line = bytes.toString(UTF_8).stripTrailing();
        bytes.reset();
        if (!line.isEmpty() && (!flooded || needed.test(line))) {
            remember(line);
            listener.accept(line);
        }
    }

    private synchronized void remember(String line) {
        if (!FILLER.matcher(line).find()) {
            // A long line's cause is often at its end.
            tail.addLast(
                    line.length() <= TAIL_LINE_LIMIT
                            ? line
                            : line.substring(0, TAIL_LINE_LIMIT / 2) + " ... "
                                    + line.substring(line.length() - TAIL_LINE_LIMIT / 2));
            if (ERROR.matcher(tail.getLast()).find()) {
                lastError = tail.getLast();
            }
            if (tail.size() > TAIL_LINES) {
                tail.removeFirst();
            }
        }
    }
}
