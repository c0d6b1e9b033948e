package dev.ackcheck.runtime.providers;

import dev.ackcheck.runtime.spi.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Fetches whatever a local server needs and this system lacks. */
final class LocalPrograms implements Programs {
    private final MavenArtifacts artifacts;
    private final NativePrograms natives;

    LocalPrograms(Consumer<String> progress) {
        artifacts = new MavenArtifacts(progress);
        natives = new NativePrograms(progress);
    }

    @Override
    public String classPath(List<String> coordinates) {
        return artifacts.classPath(coordinates);
    }

    @Override
    public Path folderOf(Native program) {
        return natives.folderOf(program);
    }
}
