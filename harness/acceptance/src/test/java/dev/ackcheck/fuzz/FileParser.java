package dev.ackcheck.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.engine.TargetSet;
import dev.ackcheck.reports.BadInputException;
import dev.ackcheck.reports.ScheduleFile;
import dev.ackcheck.reports.nightly.BaselineFile;
import dev.ackcheck.reports.promote.ScannerReport;
import dev.ackcheck.spec.TargetFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The files that users give: each is read, or refused with a message of ours. */
final class FileParser implements Parser {
    private static final Path FILE =
            Path.of("target/fuzzed-" + ProcessHandle.current().pid());
    private static final List<Consumer<Path>> READERS = List.of(
            file -> new TargetSet().read(file),
            file -> ScannerReport.read(file, Map.of()),
            ScheduleFile::read,
            BaselineFile::read);

    @Override
    public List<String> seeds() throws IOException {
        List<String> seeds = new ArrayList<>();
        for (String file : List.of(
                "targets/keys/every-key.ackcheck.yaml",
                "candidates/report.txt",
                "candidates/report.json",
                "candidates/report.sarif")) {
            seeds.add(Files.readString(Path.of("src/test", file), ISO_8859_1));
        }
        return seeds;
    }

    @Override
    public void check(byte[] input) throws IOException {
        Files.write(FILE, input);
        for (Consumer<Path> reader : READERS) {
            try {
                reader.accept(FILE);
            } catch (TargetFileException | BadInputException refused) {
                assertThat(refused).hasMessageStartingWith(FILE.toString());
            }
        }
    }

    /** Each input goes through a file and four readers. */
    @Override
    public int runs() {
        return 1000;
    }
}
