package dev.ackcheck.runtime.providers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.spi.Obstacle;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/** Unpacks packages, named with a space between them, from the system's own apt sources, with no root and no change to the system. */
record DebianPackage(String name, Consumer<String> progress) {
    // Lists of its own, since the system's may be absent or stale; and none of the system's hooks.
    private static final String APT_SETTINGS = """
            #clear APT::Update::Pre-Invoke;
            #clear APT::Update::Post-Invoke;
            #clear APT::Update::Post-Invoke-Success;
            Acquire::Languages "none";
            """;
    // One source that is down fails the update, though another may have the package.
    private static final String SCRIPT = """
            apt() { apt-get -q -c apt.conf -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache" "$@"; }
            mkdir -p lists/partial cache/archives/partial
            apt update
            apt download $1 && for package in ./*.deb; do dpkg-deb -x "$package" "$2" || exit; done
            """;

    void unpack(Path prefix) throws IOException {
        if (SearchPath.find("apt-get").isEmpty() || SearchPath.find("dpkg-deb").isEmpty()) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "No suitable " + name + " is on PATH. Install " + name + ", or start Docker.");
        }
        progress.accept("unpacking the system's " + name + " package into " + prefix);
        FileUtils.deleteDirectory(prefix.toFile());
        Output output = Output.unsaved();
        try (ScratchFolder work = new ScratchFolder()) {
            work.write("apt.conf", APT_SETTINGS.getBytes(UTF_8));
            List<String> argv = List.of("/bin/sh", "-c", SCRIPT, "sh", name, prefix.toString());
            if (ProcessTree.run(argv, work.path(), System.getenv(), output, Duration.ofMinutes(10))
                            .orElse(-1)
                    != 0) {
                throw new Obstacle(
                        Cause.BROKER_UNAVAILABLE,
                        "Could not download " + name + " with apt-get. Install " + name + " on PATH, or start Docker.\n"
                                + output.tail());
            }
        }
    }
}
