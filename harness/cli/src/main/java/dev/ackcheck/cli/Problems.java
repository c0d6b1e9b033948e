package dev.ackcheck.cli;

import dev.ackcheck.reports.BadInputException;
import dev.ackcheck.reports.ConsoleReport;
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

    <T> Optional<T> attempt(Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (TargetFileException | BadInputException e) {
            messages.add(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** Makes the results folder if all else is well, and then does as {@link #stop}. */
    boolean stopRunInto(Path out) {
        if (messages.isEmpty() && !(out.toFile().mkdirs() || (Files.isDirectory(out) && Files.isWritable(out)))) {
            messages.add(out + ": results cannot be written here. Give --out a folder of yours.");
        }
        return stop();
    }

    /** Prints the problems, and returns whether there were any. */
    boolean stop() {
        messages.forEach(message -> System.err.println(ConsoleReport.plain(message)));
        return !messages.isEmpty();
    }
}
