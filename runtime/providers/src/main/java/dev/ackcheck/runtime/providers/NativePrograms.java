package dev.ackcheck.runtime.providers;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a program on this system, or else installs conda-forge's or Debian's build of it in the user's cache. */
final class NativePrograms {
    private static final Pattern VERSION = Pattern.compile("\\d+(\\.\\d+)+");

    private final Consumer<String> progress;

    NativePrograms(Consumer<String> progress) {
        this.progress = progress;
    }

    synchronized Path folderOf(Programs.Native program) {
        return onSystem(program).orElseGet(() -> installed(program));
    }

    /** Where the program is already, if anywhere. It installs nothing. */
    Optional<Path> present(Programs.Native program) {
        return onSystem(program)
                .or(() -> ProgramCache.existing(cacheName(program)).map(prefix -> installed(program)));
    }

    private static Optional<Path> onSystem(Programs.Native program) {
        return Stream.concat(program.usualFolders().stream().map(Path::of), SearchPath.folders())
                .filter(folder ->
                        Files.isExecutable(folder.resolve(program.name())) && hasAcceptedVersion(program, folder))
                .findFirst();
    }

    private static String cacheName(Programs.Native program) {
        return program.name() + "-" + Objects.requireNonNullElse(program.condaVersion(), "debian");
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
        return ProgramCache.filled(cacheName(program), prefix -> new CondaPackage(program, progress).install(prefix))
                .resolve("bin");
    }

    /** A distribution has one version of a package, which may not be the one asked for. */
    private Path fromDebian(Programs.Native program) {
        Path prefix = ProgramCache.filled(
                cacheName(program), folder -> new DebianPackage(program.packageName(), progress).unpack(folder));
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
        return versionIn(program, folder)
                .filter(version -> program.accepted().isEmpty() || (version + ".").startsWith(program.accepted() + "."))
                .isPresent();
    }

    static Optional<String> versionIn(Programs.Native program, Path folder) {
        List<String> argv = new ArrayList<>(program.versionCommand());
        argv.set(0, folder.resolve(argv.get(0)).toString());
        Output output = Output.unsaved();
        try (ScratchFolder home = new ScratchFolder()) {
            Map<String, String> env = Map.of(
                    "PATH",
                    folder + ":" + SearchPath.value(),
                    "HOME",
                    home.path().toString(),
                    "LANG",
                    "C.UTF-8",
                    "LD_LIBRARY_PATH",
                    Programs.librariesBeside(folder));
            ProcessTree.run(argv, home.path(), env, output, Duration.ofSeconds(30));
        }
        return VERSION.matcher(output.tail()).results().map(MatchResult::group).findFirst();
    }
}
