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
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one process's output line by line, so that it never blocks, and keeps a bounded part of it. */
public final class Output {
    private static final int LINE_LIMIT = 64 * 1024;
    private static final long FILE_LIMIT = 16L << 20;
    private static final int TAIL_LINES = 8;
    private static final int TAIL_LINE_LIMIT = 240;
    private static final Pattern STACK_FRAME = Pattern.compile("^\\s+(at |\\.\\.\\. \\d+ )");

    private static final Pattern ERROR = Pattern.compile("(Error|Exception): ");

    private final @Nullable Path file;
    private final Consumer<String> listener;
    private final Deque<String> tail = new ArrayDeque<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final AtomicLong read = new AtomicLong();
    private String lastError = "";

    /** Appends to the file, if there is one, and tells the listener of each line. */
    public Output(@Nullable Path file, Consumer<String> listener) {
        this.file = file;
        this.listener = listener;
    }

    public static Output unsaved() {
        return new Output(null, line -> {});
    }

    /** The last few lines, without stack frames, which would crowd out the message. */
    public synchronized String tail() {
        return String.join("\n", tail);
    }

    /** The tail, after the last line that tells of an error if chatter has pushed that out. */
    public synchronized String gist() {
        return lastError.isEmpty() || tail.contains(lastError) ? tail() : lastError + "\n...\n" + tail();
    }

    public long bytesRead() {
        return read.get();
    }

    /** Whether lines may have been missed. */
    public boolean broken() {
        return ended.isCompletedExceptionally();
    }

    void follow(InputStream stream) {
        Thread reader = new Thread(() -> read(stream), "ackcheck-output");
        reader.setDaemon(true);
        reader.start();
    }

    void awaitEnd() {
        // A daemon that escaped the tree can keep the pipe open for ever.
        ended.exceptionally(failure -> false)
                .completeOnTimeout(false, 2, TimeUnit.SECONDS)
                .join();
    }

    private void read(InputStream stream) {
        try (InputStream in = stream;
                OutputStream copy = open()) {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            byte[] chunk = new byte[8192];
            for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
                save(copy, chunk, length);
                for (int i = 0; i < length; i++) {
                    if (chunk[i] == '\n') {
                        emit(line);
                    } else if (line.size() < LINE_LIMIT) {
                        line.write(chunk[i]);
                    }
                }
            }
            emit(line);
            ended.complete(true);
        } catch (IOException | RuntimeException e) {
            ended.completeExceptionally(e);
        }
    }

    private OutputStream open() throws IOException {
        return file == null
                ? OutputStream.nullOutputStream()
                : Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private void save(OutputStream copy, byte[] chunk, int length) throws IOException {
        if (read.getAndAdd(length) < FILE_LIMIT) {
            copy.write(chunk, 0, length);
        }
    }

    private void emit(ByteArrayOutputStream bytes) {
        String line = bytes.toString(UTF_8).stripTrailing();
        bytes.reset();
        if (!line.isEmpty()) {
            remember(line);
            listener.accept(line);
        }
    }

    private synchronized void remember(String line) {
        if (!STACK_FRAME.matcher(line).find()) {
            tail.addLast(line.substring(0, Math.min(line.length(), TAIL_LINE_LIMIT)));
            if (ERROR.matcher(tail.getLast()).find()) {
                lastError = tail.getLast();
            }
            if (tail.size() > TAIL_LINES) {
                tail.removeFirst();
            }
        }
    }
}
