package dev.ackcheck.cli;

import dev.ackcheck.reports.BadInputException;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.ResultsLock;
import dev.ackcheck.spec.TargetFileException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** All that is wrong with a command's input, gathered before anything starts. */
final class Problems {
    private final List<String> messages = new ArrayList<>();

    void add(String message) {
        messages.add(message);
    }

    /** Notes it if not. */
    boolean isRepository(Path folder) {
        if (Files.isDirectory(folder)) {
            return true;
        }
        add(folder + (Files.exists(folder) ? ": this is a file" : ": there is no such folder")
                + ". Name the folder of a repository or a service.");
        return false;
    }

    <T> Optional<T> attempt(Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (TargetFileException | BadInputException e) {
            messages.add(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** If all else is well, makes the results folder and keeps it for this process. Then does as {@link #stop}. */
    boolean stopRunInto(Path out) {
        if (messages.isEmpty() && !(out.toFile().mkdirs() || (Files.isDirectory(out) && Files.isWritable(out)))) {
            messages.add(out + ": results cannot be written here. Give --out a folder of yours.");
        }
        if (messages.isEmpty() && ResultsLock.take(out).isEmpty()) {
            messages.add(out
                    + ": another run is writing its results here. Wait for it to end, or give --out another folder.");
        }
        return stop();
    }

    /** Prints the problems, and returns whether there were any. */
    boolean stop() {
        messages.forEach(message -> System.err.println(ConsoleReport.plain(message)));
        return !messages.isEmpty();
    }

    void checkBudget(int seconds) {
        if (seconds < 0) {
            add("--budget is " + seconds + ". Give 0 or more seconds.");
        }
    }
}
