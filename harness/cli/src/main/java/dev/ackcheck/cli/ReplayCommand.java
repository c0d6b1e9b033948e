package dev.ackcheck.cli;

import dev.ackcheck.engine.Inquiries;
import dev.ackcheck.engine.Parameters;
import dev.ackcheck.reports.BadInputException;
import dev.ackcheck.reports.ScheduleFile;
import dev.ackcheck.spec.Incident;
import dev.ackcheck.spec.Target;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Plays a saved schedule again. */
@CommandLine.Command(
        name = "replay",
        description = "Plays a schedule again, and exits 0 once its bug is fixed.",
        sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
    @CommandLine.Parameters(paramLabel = "SCHEDULE", description = "A .schedule.json file from run or reproduce.")
    private Path file = Path.of("");

    @CommandLine.Option(
            names = "--target",
            paramLabel = "FILE",
            description = "Default: the target file that the schedule names.")
    private @Nullable Path otherTarget;

    @CommandLine.Option(names = "--pause", description = "Stops before the fault, with everything up, until Enter.")
    private boolean pause;

    @CommandLine.Option(
            names = "--times",
            paramLabel = "N",
            description = "How often to play it. Default: ${DEFAULT-VALUE}.")
    private int times = 1;

    // Its own folder, so that the results which hold the schedule stay.
    @CommandLine.Mixin
    private Launcher launcher = new Launcher("ackcheck-replay");

    @Override
    public Integer call() throws IOException {
        Problems problems = new Problems();
        Optional<ScheduleFile> saved = problems.attempt(() -> ScheduleFile.read(file));
        Optional<Target> target = saved.flatMap(read -> problems.attempt(() -> targetOf(read)))
                .flatMap(path -> launcher.checkOne(path, problems));
        saved.map(ScheduleFile::message)
                .filter(message -> !Incident.isUsable(message.id()))
                .ifPresent(
                        message -> problems.add(
                                file
                                        + ": the message's id is not 1 to 200 characters of ASCII. Use the file as Ackcheck wrote it."));
        if (times < 1) {
            problems.add("--times is " + times + ". Give 1 or more.");
        }
        if (problems.stopRunInto(launcher.out)) {
            return ExitCode.BAD_INPUT;
        }
        launcher.resume(saved.orElseThrow());
        Map<String, String> asked = new HashMap<>(Inquiries.replay(saved.orElseThrow(), times));
        asked.put(Parameters.PAUSE, Boolean.toString(pause));
        return launcher.inquire(target.orElseThrow(), asked);
    }

    private Path targetOf(ScheduleFile saved) {
        if (otherTarget != null) {
            return otherTarget;
        }
        if (!new File(saved.target()).isFile()) {
            throw new BadInputException(
                    file.toString(),
                    "its target file " + saved.target() + " is not here",
                    "Run from the folder that it was written in, or give --target");
        }
        return Path.of(saved.target());
    }
}
