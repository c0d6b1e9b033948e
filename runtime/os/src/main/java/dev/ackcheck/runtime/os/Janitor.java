package dev.ackcheck.runtime.os;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** A shell that reads a pipe from this JVM and cleans up when it closes, even after a SIGKILL. */
public final class Janitor {
    private final Process shell;

    /** In the script, {@code $orderly} is empty unless {@link #dismiss} was called. */
    public Janitor(String script, List<String> arguments) {
        List<String> argv = new ArrayList<>(List.of("trap '' HUP INT TERM; read -r orderly\n" + script, "sh"));
        argv.addAll(arguments);
        try {
            shell = Sessions.shell(argv)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for its script. Returns false if it had gone already. */
    public boolean dismiss() {
        try (OutputStream pipe = shell.getOutputStream()) {
            pipe.write(new byte[] {'y', '\n'});
        } catch (IOException gone) {
            return false;
        }
        shell.onExit().join();
        return true;
    }
}
