package dev.ackcheck.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Terms;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes a history as it happens. A failure is kept for the close, since the threads that add entries cannot act on it. */
public final class HistoryWriter implements Consumer<Entry<?>>, Closeable {
    private final Path file;
    private final Terms terms;
    private @Nullable OutputStream out;
    private @Nullable IOException failure;
    private boolean closed;

    /** The file is made with the first entry. */
    public HistoryWriter(Path file, Terms terms) {
        this.file = file;
        this.terms = terms;
    }

    @Override
    public synchronized void accept(Entry<?> entry) {
        try {
            if (failure == null && !closed) {
                writeLine(
                        open(),
                        "{\"seq\":" + entry.seq() + ",\"ms\":" + entry.millis() + ",\"event\":\""
                                + HistoryFile.nameOf(entry.event().getClass()) + '"',
                        entry.event());
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    /** Makes the file now. */
    public synchronized OutputStream open() throws IOException {
        if (out == null) {
            out = new BufferedOutputStream(Files.newOutputStream(file));
            writeLine(out, "{\"format\":" + HistoryFile.FORMAT, HistoryHeader.of(terms));
        }
        return out;
    }

    private static void writeLine(OutputStream to, String start, Object fields) throws IOException {
        // As bytes, which escapes a lone surrogate in a target's text instead of failing on it.
        byte[] object = Json.MAPPER.writeValueAsBytes(fields);
        to.write((object.length > "{}".length() ? start + "," : start).getBytes(UTF_8));
        to.write(object, 1, object.length - 1);
        to.write('\n');
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        if (out != null) {
            out.close();
        }
        if (failure != null) {
            throw failure;
        }
    }
}
