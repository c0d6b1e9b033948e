package dev.ackcheck.reports.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.html.HtmlReport;
import dev.ackcheck.reports.nightly.BaselineFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes every report of a run into its results folder. */
public final class Formats {
    private Formats() {}

    /** The baseline is null where the run has none. */
    public static void write(ResultsFile run, @Nullable BaselineFile baseline, Path folder) throws IOException {
        run.write(folder);
        BaselineFile known = Objects.requireNonNullElse(baseline, BaselineFile.NONE);
        Files.write(folder.resolve("junit.xml"), JUnitXml.of(run, known, folder));
        Json.save(Sarif.of(run, baseline, Path.of("").toAbsolutePath()), folder.resolve("results.sarif"));
        new HtmlReport(run, folder).write();
        Files.write(folder.resolve("summary.md"), Markdown.of(run, baseline).getBytes(UTF_8));
    }
}
