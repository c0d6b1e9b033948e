package dev.ackcheck.cli;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs a command in a network namespace of its own, which has a loopback interface and nothing else. */
final class Namespace {
    /** The command keeps its capabilities, to give each trial a network of its own. It dies with this process. */
    private static final String ENTER = """
            PATH=$PATH:/usr/sbin:/sbin [ -z "$1" ] || mount --bind "$1" /etc/hosts 2>/dev/null
            shift
            ip link set lo up && exec setpriv --pdeathsig KILL "$@"
            """;
    /** Root needs no user namespace, and in one it could not run Postgres as another user. */
    private static final String UNSHARE = """
            enter=$1 user=; shift
            unshare --net --mount true 2>/dev/null || user='--map-current-user --keep-caps'
            exec unshare --net --mount $user /bin/sh -c "$enter" sh "$@"
            """;

    private Namespace() {}

    /** Why this machine cannot make one, if it cannot. */
    static Optional<String> obstacle() {
        Output output = Output.unsaved();
        return ProcessTree.run(
                                        around("", List.of("true")),
                                        Path.of("/"),
                                        System.getenv(),
                                        output,
                                        Duration.ofSeconds(30))
                                .orElse(-1)
                        == 0
                ? Optional.empty()
                : Optional.of(
                        "no network namespace can be made here ("
                                + output.tail().replace('\n', ' ')
                                + "). It takes Linux, util-linux 2.35 or later, iproute2, and root or the right to make user namespaces."
                                + " On Ubuntu 24.04 and GitHub's runners, that is sysctl kernel.apparmor_restrict_unprivileged_userns=0.");
    }

    /** It sees this file as /etc/hosts. */
    static int run(List<String> command, Path hosts) throws IOException {
        Process inside = new ProcessBuilder(around(hosts.toString(), command))
                .inheritIO()
                .start();
        // It has results to save before this process may end.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            inside.destroy();
            inside.onExit().join();
        }));
        return inside.onExit().join().exitValue();
    }

    private static List<String> around(String hosts, List<String> command) {
        return Stream.concat(Stream.of("/bin/sh", "-c", UNSHARE, "sh", ENTER, hosts), command.stream())
                .toList();
    }
}
