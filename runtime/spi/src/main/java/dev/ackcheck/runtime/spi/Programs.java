package dev.ackcheck.runtime.spi;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds, or fetches, what a local server needs. */
public interface Programs {
    /** A class path for Maven artifacts and their dependencies, each given as group:artifact:version. */
    String classPath(List<String> coordinates);

    /** The folder that holds the program. */
    Path folderOf(Native program);

    /**
     * A program that is not on the JVM.
     *
     * @param versionCommand a program, relative to that folder, and its arguments, that prints the version
     * @param accepted the version, or its leading parts, that an installed copy must have; empty for any
     * @param condaVersion what to install where none does; null where conda-forge lacks it, to take Debian's package
     * @param usualFolders where system packages put it, searched before PATH
     * @param condaPackage the package of conda-forge that holds it
     */
    record Native(
            String name,
            List<String> versionCommand,
            String accepted,
            @Nullable String condaVersion,
            List<String> usualFolders,
            String condaPackage) {
        /** A program whose package has its name. */
        public Native(
                String name,
                List<String> versionCommand,
                String accepted,
                @Nullable String condaVersion,
                List<String> usualFolders) {
            this(name, versionCommand, accepted, condaVersion, usualFolders, name);
        }
    }
}
