package dev.ackcheck.cli;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.engine.Beforehand;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.ResultsLock;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.providers.Providers;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that say where servers and targets run. */
final class Surroundings {
    @Option(
            names = "--provider",
            paramLabel = "containers|local",
            description = "Default: containers if a Docker engine answers.")
    private String provider = "";

    @Option(
            names = "--isolate",
            description = "On Linux: after the builds, runs with no network but a loopback of its own.")
    private boolean isolate;

    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec spec;

    void check(Problems problems) {
        if (!provider.isEmpty() && !Providers.NAMES.contains(provider)) {
            problems.add("--provider is " + provider + ". Use " + String.join(" or ", Providers.NAMES) + ".");
        } else if (isolate && provider.equals("containers")) {
            problems.add(
                    "--isolate cannot reach a container's ports. Leave out one of --isolate and --provider containers.");
        } else if (mustMove()) {
            Namespace.obstacle().ifPresent(why -> problems.add("--isolate: " + why));
        }
    }

    /** Empty for the default. */
    String provider() {
        return isolate ? "local" : provider;
    }

    /** Null for the default. */
    @Nullable
    String namedProvider() {
        return provider().isEmpty() ? null : provider();
    }

    void choose(String name) {
        provider = name;
    }

    /** Returns why it cannot, if so. */
    Optional<String> isolateIfAble() {
        Optional<String> obstacle = isolate || System.getProperty(Beforehand.ISOLATED) != null
                ? Optional.empty()
                : provider.equals("containers")
                        ? Optional.of("a container's ports would be out of reach.")
                        : Namespace.obstacle();
        isolate = obstacle.isEmpty();
        return obstacle;
    }

    boolean isolates() {
        return isolate;
    }

    /** Whether this process is still outside the namespace that was asked for. */
    boolean mustMove() {
        return isolate && System.getProperty(Beforehand.ISOLATED) == null;
    }

    /** Runs the same command again, in the namespace, and returns its exit code. */
    int runInside(Object groundwork) throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            List<String> java = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString()));
            java.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
            java.addAll(List.of(
                    "-D" + Beforehand.ISOLATED + "="
                            + Json.save(groundwork, folder.path().resolve("groundwork.json")),
                    "-D" + ResultsLock.INHERITED + "=true",
                    // Netty warns where no interface has a hardware address.
                    "-Dio.netty.machineId=02:00:00:00:00:00",
                    "-cp",
                    System.getProperty("java.class.path"),
                    Main.class.getName()));
            java.addAll(
                    requireNonNull(spec).root().commandLine().getParseResult().originalArgs());
            return Namespace.run(java, Beforehand.ownHostsFile(folder.path()));
        }
    }
}
