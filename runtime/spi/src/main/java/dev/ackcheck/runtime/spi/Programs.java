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

    /** Where the libraries that were unpacked with a program of Debian's are. */
    static String librariesBeside(Path folder) {
        String machine = System.getProperty("os.arch").replace("amd64", "x86_64");
        return folder.resolve("../lib/" + machine + "-linux-gnu").toString();
    }

    /**
     * A program that is not on the JVM.
     *
     * @param versionCommand a program, relative to that folder, and its arguments, that prints the version
     * @param accepted the version, or its leading parts, that an installed copy must have; empty for any
     * @param condaVersion what to install where none does; null where conda-forge lacks it, to take Debian's package
     * @param usualFolders where system packages put it, searched before PATH
     * @param packageName the package that holds it; for Debian, also those of its libraries, after a space
     */
    record Native(
            String name,
            List<String> versionCommand,
            String accepted,
            @Nullable String condaVersion,
            List<String> usualFolders,
            String packageName) {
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
