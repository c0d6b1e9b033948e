package dev.ackcheck.runtime.os;

import java.util.ArrayList;
import java.util.List;

/** Starts shells in a session of their own, out of reach of the terminal's Ctrl-C and of a kill of our group. */
final class Sessions {
    // macOS has perl and no setsid.
    private static final List<String> DETACH = SearchPath.find("setsid")
            .map(setsid -> List.of(setsid.toString()))
            .orElse(List.of("perl", "-MPOSIX", "-e", "setsid; exec @ARGV"));

    private Sessions() {}

    static ProcessBuilder shell(List<String> scriptAndArguments) {
        List<String> argv = new ArrayList<>(DETACH);
        argv.addAll(List.of("/bin/sh", "-c"));
        argv.addAll(scriptAndArguments);
        return new ProcessBuilder(argv);
    }
}
