package dev.ackcheck.acceptance;

import dev.ackcheck.engine.TargetSet;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.process.Commands;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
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
            linkMissing(target.folder(), folder);
            Files.writeString(of(example), Files.readString(example.file()).replaceFirst("(?m)^build: .*\n", ""));
        }
        // An example may use a neighbouring folder that no chosen example is in.
        linkMissing(Expectation.ROOT.resolve("examples"), Files.createDirectories(MIRROR.resolve("examples")));
    }

    private static void linkMissing(Path real, Path mirror) throws IOException {
        for (File entry : real.toFile().listFiles()) {
            Path link = mirror.resolve(entry.getName());
            if (!entry.getName().endsWith(".yaml") && Files.notExists(link, LinkOption.NOFOLLOW_LINKS)) {
                Files.createSymbolicLink(link, entry.toPath());
            }
        }
    }

    static Path of(Expectation example) {
        return MIRROR.resolve(Expectation.ROOT.relativize(example.file()));
    }
}
