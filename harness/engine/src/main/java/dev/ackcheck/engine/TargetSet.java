package dev.ackcheck.engine;

import dev.ackcheck.run.BrokerTypes;
import dev.ackcheck.run.Places;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.TargetFileException;
import dev.ackcheck.spec.TargetFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The target files of one run. Their names must differ, since a name is a folder of results. */
public final class TargetSet {
    private final Map<String, Path> fileByName = new HashMap<>();

    /** The target files at a path that the user named, where finding none is a mistake. */
    public static List<Path> findSome(Path path) {
        List<Path> files = TargetFiles.find(path);
        if (files.isEmpty()) {
            throw new TargetFileException(path
                    + ": this folder holds no ackcheck.yaml or *.ackcheck.yaml. Name a target file, or write one.");
        }
        return files;
    }

    public Target read(Path file) {
        Target target = BrokerTypes.targetReader().read(file);
        Path other = fileByName.computeIfAbsent(target.name().toLowerCase(Locale.ROOT), name -> target.file());
        if (!other.equals(target.file())) {
            throw new TargetFileException(file + ": the name " + target.name() + " is also that of "
                    + Places.shown(other) + ". Give one of them another name.");
        }
        return target;
    }
}
