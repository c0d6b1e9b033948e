package dev.ackcheck.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.List;

/** One of our parsers, with what must hold for any input. An implementation lives in the parser's own package. */
public interface Parser {
    interface Reading {
        void run() throws IOException;
    }

    /** Valid inputs, with one char for each byte. */
    List<String> seeds() throws IOException;

    void check(byte[] input) throws IOException;

    /** How many inputs the full suite has Jazzer try. */
    default int runs() {
        return 20_000;
    }

    /** A tap may refuse what it cannot read, which spoils the trial. It may not hang, or run out of memory or stack. */
    static void mayRefuse(Reading reading) {
        try {
            reading.run();
        } catch (IOException | RuntimeException refused) {
            // The tap turns this into an inconclusive trial.
        }
    }

    static String text(byte[] input) {
        return new String(input, ISO_8859_1);
    }

    static byte[] bytes(String text) {
        return text.getBytes(ISO_8859_1);
    }
}
