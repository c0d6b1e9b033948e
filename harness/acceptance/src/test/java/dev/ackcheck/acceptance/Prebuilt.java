package dev.ackcheck.acceptance;

import dev.ackcheck.engine.TargetSet;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.process.Commands;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/** Target files that separate commands can run side by side: two builds in one folder would undo each other. */
final class Prebuilt {
    private static final Path MIRROR = Path.of("target/prebuilt").toAbsolutePath();

    private Prebuilt() {}

    /** Builds the examples, and mirrors their folders by links, with target files that build nothing. */
    static void prepare(List<Expectation> examples) throws IOException {
        FileUtils.deleteDirectory(MIRROR.toFile());
        Set<List<Object>> built = new HashSet<>();
        for (Expectation example : examples) {
            Target target = new TargetSet().read(example.file());
            Path folder = Files.createDirectories(of(example).getParent());
            if (built.add(List.of(folder, target.build()))) {
                Commands.build(target, target.build(), MIRROR.resolve("build.log"));
            }
            for (File entry : target.folder().toFile().listFiles()) {
                Path link = folder.resolve(entry.getName());
                if (!entry.getName().endsWith(".yaml") && !Files.isSymbolicLink(link)) {
                    Files.createSymbolicLink(link, entry.toPath());
                }
            }
            Files.writeString(of(example), Files.readString(example.file()).replaceFirst("(?m)^build: .*\n", ""));
        }
    }

    static Path of(Expectation example) {
        return MIRROR.resolve(Expectation.ROOT.relativize(example.file()));
    }
}
