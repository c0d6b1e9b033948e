package dev.ackcheck.brokers.providers;

import dev.ackcheck.brokers.os.Output;
import dev.ackcheck.brokers.os.ProcessTree;
import dev.ackcheck.brokers.os.ScratchFolder;
import dev.ackcheck.brokers.os.SearchPath;
import dev.ackcheck.brokers.spi.Obstacle;
import dev.ackcheck.brokers.spi.Programs;
import dev.ackcheck.oracles.Cause;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;

/** Finds a program on this system, or else installs conda-forge's or Debian's build of it in the user's cache. */
final class NativePrograms {
    private static final List<String> INSTALLERS = List.of("micromamba", "mamba", "conda");
    private static final Pattern VERSION = Pattern.compile("\\d+(\\.\\d+)+");

    private final Consumer<String> progress;

    NativePrograms(Consumer<String> progress) {
        this.progress = progress;
    }

    synchronized Path folderOf(Programs.Native program) {
        return Stream.concat(program.usualFolders().stream().map(Path::of), SearchPath.folders())
                .filter(folder ->
                        Files.isExecutable(folder.resolve(program.name())) && hasAcceptedVersion(program, folder))
                .findFirst()
                .orElseGet(() -> installed(program));
    }

    private Path installed(Programs.Native program) {
        String version = program.condaVersion();
        if (version == null) {
            return fromDebian(program);
        }
        if (!version.matches("\\w[\\w.]*")) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE, "\"" + version + "\" is not a version. Correct broker.version.");
        }
        return cached(program.name() + "-" + version, prefix -> install(program, prefix))
                .resolve("bin");
    }

    /** A distribution has one version of a package, which may not be the one asked for. */
    private Path fromDebian(Programs.Native program) {
        Path prefix = cached(
                program.name() + "-debian", folder -> new DebianPackage(program.name(), progress).unpack(folder));
        return Stream.of("usr/sbin", "usr/bin")
                .map(prefix::resolve)
                .filter(folder -> hasAcceptedVersion(program, folder))
                .findFirst()
                .orElseThrow(() -> new Obstacle(
                        Cause.BROKER_UNAVAILABLE,
                        "No %s of version %s is on PATH, and the system's package in %s is not that version. Put it on PATH, or start Docker, or change broker.version."
                                .formatted(program.name(), program.accepted(), prefix)));
    }

    private static boolean hasAcceptedVersion(Programs.Native program, Path folder) {
        List<String> argv = new ArrayList<>(program.versionCommand());
        argv.set(0, folder.resolve(argv.get(0)).toString());
        Output output = Output.unsaved();
        try (ScratchFolder home = new ScratchFolder()) {
            Map<String, String> env =
                    Map.of("PATH", SearchPath.value(), "HOME", home.path().toString(), "LANG", "C.UTF-8");
            ProcessTree.run(argv, home.path(), env, output, Duration.ofSeconds(30));
        }
        return VERSION.matcher(output.tail())
                .results()
                .limit(1)
                .anyMatch(version ->
                        program.accepted().isEmpty() || (version.group() + ".").startsWith(program.accepted() + "."));
    }

    private static Path cached(String name, IOConsumer<Path> install) {
        Path cache = cache();
        Path prefix = cache.resolve(name);
        Path complete = prefix.resolve(".complete");
        try {
            Files.createDirectories(cache);
            // Another run may be installing the same thing.
            try (FileChannel lock = FileChannel.open(
                    cache.resolve("install.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                if (!Files.exists(complete)) {
                    install.accept(prefix);
                    Files.createFile(complete);
                }
            }
            return prefix;
        } catch (IOException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "Cannot write to " + cache + " (" + e + "). Set ACKCHECK_CACHE to a folder of yours.");
        }
    }

    private void install(Programs.Native program, Path prefix) throws IOException {
        Path installer = INSTALLERS.stream()
                .flatMap(name -> SearchPath.find(name).stream())
                .findFirst()
                .orElseThrow(() -> new Obstacle(
                        Cause.BROKER_UNAVAILABLE,
                        "No %s is on PATH. Install it; or put micromamba, mamba or conda on PATH, and Ackcheck fetches it; or start Docker."
                                .formatted(
                                        program.accepted().isEmpty()
                                                ? program.name()
                                                : program.name() + " of version " + program.accepted())));
        String wanted = program.name() + "=" + program.condaVersion();
        progress.accept("installing " + wanted + " from conda-forge into " + prefix);
        FileUtils.deleteDirectory(prefix.toFile());
        Output output = Output.unsaved();
        List<String> argv = List.of(
                installer.toString(),
                "create",
                "-y",
                "-q",
                "-p",
                prefix.toString(),
                "--override-channels",
                "-c",
                "conda-forge",
                wanted);
        if (ProcessTree.run(argv, cache(), System.getenv(), output, Duration.ofMinutes(20))
                        .orElse(-1)
                != 0) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "Could not install " + wanted
                            + " from conda-forge. Check broker.version, or put it on PATH yourself.\n" + output.tail());
        }
    }

    private static Path cache() {
        Map<String, String> env = System.getenv();
        String caches = env.getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache");
        return Path.of(env.getOrDefault("ACKCHECK_CACHE", caches + "/ackcheck")).toAbsolutePath();
    }
}
