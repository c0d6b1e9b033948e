package dev.ackcheck.cli;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.engine.Beforehand;
import dev.ackcheck.init.Init;
import dev.ackcheck.init.Sample;
import dev.ackcheck.oracles.ShellWord;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.TargetFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Writes a first target file. */
@CommandLine.Command(
        name = "init",
        description = "Runs a consumer or a producer, and writes a target file from what it does.",
        sortOptions = false)
final class InitCommand implements Callable<Integer> {
    @CommandLine.Parameters(
            arity = "0..*",
            paramLabel = "COMMAND",
            description = "After --, what starts the consumer. Default: what its build files say.")
    private List<String> command = new ArrayList<>();

    @Option(
            names = "--file",
            paramLabel = "FILE",
            description = "The file to write. COMMAND starts in its folder. Default: ${DEFAULT-VALUE}.")
    private Path file = Path.of("ackcheck.yaml");

    @Option(names = "--queue", paramLabel = "NAME", description = "Which of its queues the file is for.")
    private @Nullable String queue;

    @Option(names = "--message", paramLabel = "FILE", description = "A real message's body, in JSON.")
    private @Nullable Path message;

    @CommandLine.Mixin
    private Surroundings surroundings = new Surroundings();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Problems problems = new Problems();
        surroundings.check(problems);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            problems.add(file + ": this file exists. Move it, or name another with --file.");
        } else if (!Files.isWritable(requireNonNull(file.toAbsolutePath().getParent()))) {
            problems.add(file + ": the file cannot be written here. Name one in a folder of yours that exists.");
        }
        Optional<Sample> sample =
                Optional.ofNullable(message).flatMap(given -> problems.attempt(() -> Sample.read(given)));
        if (problems.stop()) {
            return ExitCode.BAD_INPUT;
        }
        try {
            Init init = new Init(command, file, Progress::print);
            if (surroundings.mustMove()) {
                try (ScratchFolder logs = new ScratchFolder()) {
                    return surroundings.runInside(
                            Beforehand.buildAndFetch(init.sketches(), logs.path(), Progress::print));
                }
            }
            return conclude(init.write(surroundings.namedProvider(), queue, sample.orElse(null)), init.headline());
        } catch (Obstacle | TargetFileException e) {
            System.err.println(ConsoleReport.plain(String.valueOf(e.getMessage())));
            return ExitCode.UNDECIDED;
        }
    }

    private int conclude(Optional<String> failure, String oracles) throws IOException {
        System.out.println(ConsoleReport.plain(
                "\nWrote " + file + ":\n\n" + Files.readString(file).indent(2) + "\n"
                        + failure.map(why -> "The run with no fault does not pass yet:\n" + why + "\n\nMend the file")
                                .orElse("The run with no fault passes. Check the guesses")
                        + ", and then: ackcheck run " + ShellWord.of(file.toString()) + " --oracle " + oracles
                        + (surroundings.isolates() ? " --isolate" : "")));
        return failure.isEmpty() ? ExitCode.CLEAN : ExitCode.UNDECIDED;
    }
}
