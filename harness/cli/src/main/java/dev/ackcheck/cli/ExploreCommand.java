package dev.ackcheck.cli;

import dev.ackcheck.engine.Inquiries;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** Searches combinations of faults for a duplicate or a loss that no oracle names. */
@CommandLine.Command(
        name = "explore",
        description = "Searches combinations of faults, and shrinks one that does harm.",
        sortOptions = false)
final class ExploreCommand implements Callable<Integer> {
    @CommandLine.Parameters(paramLabel = "TARGET", description = "A target file, or a folder that holds one.")
    private Path path = Path.of("");

    @CommandLine.Option(
            names = "--budget",
            paramLabel = "SECONDS",
            description = "How long to begin new combinations. Default: ${DEFAULT-VALUE}.")
    private int budget = 120;

    @CommandLine.Mixin
    private Launcher launcher = new Launcher();

    @Override
    public Integer call() throws IOException {
        Problems problems = new Problems();
        Optional<Target> target = launcher.checkOne(path, problems);
        problems.checkBudget(budget);
        if (problems.stopRunInto(launcher.out)) {
            return ExitCode.BAD_INPUT;
        }
        return launcher.inquire(target.orElseThrow(), Inquiries.explore(Duration.ofSeconds(budget)));
    }
}
