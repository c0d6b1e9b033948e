package dev.ackcheck.spec;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to start a JVM. Paths are from the target file's folder.
 *
 * @param home null for the JDK that runs Ackcheck
 * @param entry the main class, or {@code -jar} and a jar; empty with a handler
 * @param handler {@code Class#method}, to run under Ackcheck's loop
 */
public record JavaLaunch(
        @Nullable String home,
        Code code,
        List<String> entry,
        List<Template> options,
        List<Template> args,
        @Nullable String handler) {
    /** Where its classes are. */
    public sealed interface Code {
        /** The module is empty for the project itself. */
        record Project(String project, String module) implements Code {}

        /** Empty for a jar that is run as it is. */
        record Listed(List<String> classPath) implements Code {}

        record OfTheTest() implements Code {}
    }

    public Command command(List<String> classPath) {
        List<Template> words = new ArrayList<>();
        words.add(Template.literal((home == null ? System.getProperty("java.home") : home) + "/bin/java"));
        words.addAll(options);
        if (!classPath.isEmpty()) {
            words.add(Template.literal("-cp"));
            words.add(Template.literal(String.join(File.pathSeparator, classPath)));
        }
        entry.stream().map(Template::literal).forEach(words::add);
        words.addAll(args);
        return new Command.Words(words);
    }
}
