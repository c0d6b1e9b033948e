package dev.ackcheck.trial.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.os.ClassArchive;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A command that starts a JVM, with what makes that quicker: the first compiler alone, and a class-data archive. Any
 * other command stays as it is, and so does whatever the user has chosen.
 *
 * @param warmedUp to run once the process has got going
 */
record JvmStart(List<String> argv, Runnable warmedUp) {
    // With one tier, the JVM would keep a fifth of its usual room for code.
    private static final List<String> FIRST_COMPILER =
            List.of("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=240m");
    private static final Pattern OWN_COMPILER = Pattern.compile("Tiered|JVMCI|CodeCache|CompilationMode|-Xint|-Xcomp");
    private static final Pattern OWN_LOADING = Pattern.compile(
            "Xshare|SharedArchive|ArchiveClasses|ClassList|AOT|bootclasspath|system\\.class\\.loader|java\\.class\\.path"
                    + "|-module|--class-path=|java\\.security\\.manager|(^| )-[pm] ");
    private static final Pattern OPTIONS_IN_A_FILE = Pattern.compile("(^| )@|VMOptionsFile|-XX:Flags");
    private static final Pattern PLAIN_LINE =
            Pattern.compile("\\s*(?:exec +)?((?:[^\\s=]*/)?java\"? [^;&|<>`()#\\n]*)\\s*");
    private static final Pattern ARCHIVING_JDK = Pattern.compile("JAVA_VERSION=\"(1[1-9]|[2-9]\\d)");
    private static final Set<String> CLASS_PATH = Set.of("-cp", "-classpath", "--class-path");
    private static final Set<String> TAKES_A_VALUE =
            Set.of("-cp", "-classpath", "--class-path", "--add-opens", "--add-exports", "--add-reads", "--add-modules");

    static JvmStart of(List<String> command, Map<String, String> env, Path folder, Path cache) {
        List<String> words = words(command, env, folder);
        return jdkOf(words.get(0), env, folder)
                .map(jdk -> quickened(words, env, folder, jdk, cache))
                .orElse(new JvmStart(command, () -> {}));
    }

    /** A shell's line that is one call of java is expanded by that shell. */
    private static List<String> words(List<String> command, Map<String, String> env, Path folder) {
        Matcher line = PLAIN_LINE.matcher(command.get(command.size() - 1));
        if (command.size() != 3 || !command.subList(0, 2).equals(List.of("/bin/sh", "-c")) || !line.matches()) {
            return command;
        }
        StringBuilder printed = new StringBuilder();
        Output output = new Output(null, text -> printed.append(text).append('\n'));
        List<String> argv = List.of("/bin/sh", "-c", "printf '<%s>\\0\\n' " + line.group(1));
        OptionalInt exit = ProcessTree.run(argv, folder, env, output, Duration.ofSeconds(30));
        List<String> words = Pattern.compile("\0\n").splitAsStream(printed).toList();
        // Output is read by lines, which a word that has several, or is very long, does not survive.
        return exit.orElse(-1) == 0 && words.stream().allMatch(word -> word.matches("<.*>"))
                ? words.stream()
                        .map(word -> word.substring(1, word.length() - 1))
                        .toList()
                : command;
    }

    /** Only a HotSpot's own launcher is known to take the options; a version manager's shim is not one. */
    private static Optional<Path> jdkOf(String program, Map<String, String> env, Path folder) {
        if (!program.matches("(.*/)?java")) {
            return Optional.empty();
        }
        Stream<String> places = program.contains("/")
                ? Stream.of("")
                : Stream.of(env.getOrDefault("PATH", "").split(":", -1));
        Optional<Path> java = places.map(place -> folder.resolve(place).resolve(program))
                .filter(Files::isExecutable)
                .findFirst();
        try {
            Path jdk = java.isEmpty()
                    ? null
                    : java.get().toRealPath().resolve("../..").normalize();
            String release = jdk == null ? "" : Files.readString(jdk.resolve("release"), ISO_8859_1);
            return Optional.ofNullable(jdk)
                    .filter(home ->
                            ARCHIVING_JDK.matcher(release).find() && !release.matches("(?is).*(openj9|graal).*"));
        } catch (IOException noJdk) {
            return Optional.empty();
        }
    }

    private static JvmStart quickened(List<String> words, Map<String, String> env, Path folder, Path jdk, Path cache) {
        int end = 1;
        int classPath = -1;
        while (end < words.size()
                && words.get(end).matches("(?s)[-@].*")
                && !words.get(end).equals("-jar")) {
            classPath = CLASS_PATH.contains(words.get(end)) ? end + 1 : classPath;
            end += TAKES_A_VALUE.contains(words.get(end)) ? 2 : 1;
        }
        List<String> argv = new ArrayList<>(words);
        if (end >= words.size()) {
            return new JvmStart(argv, () -> {});
        }
        boolean jar = words.get(end).equals("-jar");
        int at = jar ? end + 1 : classPath;

        String chosen = Stream.concat(
                        IntStream.range(1, end).filter(i -> i != at).mapToObj(words::get),
                        Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                                .map(name -> env.getOrDefault(name, "")))
                .collect(joining(" "));
        boolean known = !OPTIONS_IN_A_FILE.matcher(chosen).find()
                && at < words.size()
                && !(jar && words.get(at).startsWith("-"));
        Optional<ClassArchive.Start> archive =
                known && at > 0 && !OWN_LOADING.matcher(chosen).find()
                        ? ClassArchive.forStart(cache, jdk, entries(words.get(at), folder))
                        : Optional.empty();
        archive.ifPresent(start -> {
            argv.set(at, jar ? words.get(at) : start.classPath());
            argv.addAll(1, List.of(start.option(), "-Xlog:cds=off"));
        });
        if (known && !OWN_COMPILER.matcher(chosen).find()) {
            argv.addAll(1, FIRST_COMPILER);
        }
        return new JvmStart(argv, archive.map(ClassArchive.Start::warmedUp).orElse(() -> {}));
    }

    /** As the launcher expands them: a wildcard's jars come in the folder's own order. */
    private static List<Path> entries(String classPath, Path folder) {
        return Stream.of(classPath.split(File.pathSeparator, -1))
                .flatMap(entry -> entry.matches("(.*/)?\\*")
                        ? Stream.ofNullable(folder.resolve(entry.replaceFirst("\\*$", ""))
                                        .toFile()
                                        .listFiles())
                                .flatMap(Arrays::stream)
                                .filter(file -> file.getName().matches(".*\\.(jar|JAR)"))
                                .map(File::toPath)
                        : Stream.of(folder.resolve(entry)))
                .toList();
    }
}
