package dev.ackcheck.runtime.providers;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.CacheFolder;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/** Installs conda-forge's build of a program, with whichever conda tool the user has. */
record CondaPackage(Programs.Native program, Consumer<String> progress) {

    void install(Path prefix) throws IOException {
        Path installer = Providers.CONDA_TOOLS.stream()
                .flatMap(name -> SearchPath.find(name).stream())
                .findFirst()
                .orElseThrow(() -> new Obstacle(
                        Cause.BROKER_UNAVAILABLE,
                        "No %s is on PATH. Install it; or put micromamba, mamba or conda on PATH, and Ackcheck fetches it; or start Docker."
                                .formatted(
                                        program.accepted().isEmpty()
                                                ? program.name()
                                                : program.name() + " of version " + program.accepted())));
        String wanted = program.packageName() + "=" + program.condaVersion();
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
        if (ProcessTree.run(argv, CacheFolder.path(), System.getenv(), output, Duration.ofMinutes(20))
                        .orElse(-1)
                != 0) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "Could not install " + wanted
                            + " from conda-forge. Check broker.version, or put it on PATH yourself.\n" + output.tail());
        }
    }
}
