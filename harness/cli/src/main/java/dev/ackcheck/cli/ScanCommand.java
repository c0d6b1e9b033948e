package dev.ackcheck.cli;

import dev.ackcheck.scan.Scan;
import dev.ackcheck.scan.ScanFiles;
import dev.ackcheck.scan.ScanText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "scan",
        description = "Reads a repository's source, and lists the candidates for promote. It runs none of it.",
        sortOptions = false)
final class ScanCommand implements Callable<Integer> {
    @CommandLine.Parameters(paramLabel = "DIR", arity = "0..1", description = "The repository. Default: this folder.")
    private Path folder = Path.of(".");

    @CommandLine.Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the candidates and the inventory go. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("ackcheck-results");

    @CommandLine.Option(
            names = "--since",
            paramLabel = "REF",
            description = "Only candidates in files that have changed since this git branch, tag or commit.")
    private @Nullable String since;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Problems problems = new Problems();
        String ref = since;
        Optional<Predicate<String>> touched = Optional.of(path -> true);
        if (problems.isRepository(folder) && ref != null) {
            touched = problems.attempt(() -> Changes.since(ref, folder)::touched);
        }
        if (problems.stopRunInto(out)) {
            return ExitCode.BAD_INPUT;
        }
        Scan scan = Scan.of(folder, Path.of(""), touched.orElseThrow());
        ScanFiles.write(scan, out);
        ScanText.of(scan).forEach(System.out::println);
        System.out.println("\nWritten: " + out.resolve("candidates.json") + ", candidates.sarif, inventory.json");
        return scan.candidates().isEmpty() ? ExitCode.CLEAN : ExitCode.CONFIRMED;
    }
}
