package dev.ackcheck.cli;

import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.providers.Providers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Says whether this machine can run a trial, and what to do where it cannot. It starts no server and fetches nothing. */
@CommandLine.Command(name = "doctor", description = "Checks that this machine has what a run needs.")
final class DoctorCommand implements Callable<Integer> {
    private enum State {
        OK,
        NOTE,
        PROBLEM
    }

    private record Finding(State state, String subject, String words) {}

    @Override
    public Integer call() {
        boolean containers = Providers.engineAnswers();
        List<Finding> findings = new ArrayList<>(List.of(
                new Finding(State.OK, "java", Runtime.version() + ", " + System.getProperty("java.home")),
                tool(List.of("mkfifo"), State.PROBLEM, "Install coreutils."),
                tool(List.of("setsid", "perl"), State.PROBLEM, "Install util-linux."),
                folder("temp", Path.of(System.getProperty("java.io.tmpdir")), "Make it writable."),
                folder("cache", Providers.cache(), "Set ACKCHECK_CACHE to a folder of yours."),
                new Finding(
                        State.OK,
                        "provider",
                        Providers.engineHost()
                                .map(host -> "containers: a Docker engine answers on " + host
                                        + "; a server whose image it cannot pull runs locally")
                                .orElse("local: no Docker engine answers")),
                tool(List.of("mvn"), State.NOTE, "Only java.project needs it.")));
        findings.add(Namespace.obstacle()
                .map(why -> new Finding(State.NOTE, "--isolate", why))
                .orElse(new Finding(State.OK, "--isolate", "a network namespace can be made")));
        if (!containers) {
            findings.add(tool(
                    Providers.CONDA_TOOLS,
                    State.NOTE,
                    "One of them fetches RabbitMQ, Redis and the databases where they are not installed."));
        }
        findings.forEach(finding -> System.out.printf(
                "%-8s %-11s %s%n",
                finding.state().name().toLowerCase(Locale.ROOT), finding.subject(), finding.words()));
        System.out.println();
        new BrokersCommand().run();
        return findings.stream().anyMatch(finding -> finding.state() == State.PROBLEM)
                ? ExitCode.UNDECIDED
                : ExitCode.CLEAN;
    }

    private static Finding tool(List<String> names, State without, String nextStep) {
        return names.stream()
                .flatMap(name -> SearchPath.find(name).stream())
                .findFirst()
                .map(found -> new Finding(State.OK, String.valueOf(found.getFileName()), found.toString()))
                .orElse(new Finding(
                        without, names.get(0), "No " + String.join(" or ", names) + " is on PATH. " + nextStep));
    }

    private static Finding folder(String subject, Path folder, String nextStep) {
        boolean usable = Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .limit(1)
                .allMatch(nearest -> Files.isDirectory(nearest) && Files.isWritable(nearest));
        return usable
                ? new Finding(State.OK, subject, folder.toString())
                : new Finding(State.PROBLEM, subject, folder + " cannot be written to. " + nextStep);
    }
}
