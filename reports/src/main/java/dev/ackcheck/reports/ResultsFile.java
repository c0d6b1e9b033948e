package dev.ackcheck.reports;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;

/** The content of {@code results.json}. */
public record ResultsFile(int format, long seed, List<Result> results, List<Coverage> coverage) {
    public static final String NAME = "results.json";
    private static final int FORMAT = 1;

    public static ResultsFile of(long seed, List<Result> results) {
        List<Result> sorted = results.stream()
                .sorted(Comparator.comparing(Result::target).thenComparing(Result::oracle))
                .toList();
        return new ResultsFile(FORMAT, seed, sorted, Coverage.of(sorted));
    }

    public static ResultsFile read(Path folder) throws IOException {
        return Json.MAPPER.readValue(folder.resolve(NAME).toFile(), ResultsFile.class);
    }

    /** Replaces the file in one step, so that an interrupted run leaves a whole one. */
    public void write(Path folder) throws IOException {
        Path draft = Files.createDirectories(folder).resolve("." + NAME);
        Files.writeString(draft, Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(this) + "\n");
        Files.move(draft, folder.resolve(NAME), StandardCopyOption.ATOMIC_MOVE);
    }
}
