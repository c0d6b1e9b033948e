import dev.ackcheck.scan.syntax.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.treesitter.TSParser;

/** Prints a folder's lines of source, and the seconds that tree-sitter alone takes for them on one thread. */
final class BareParse {
    private BareParse() {}

    public static void main(String[] args) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of(args[0]))) {
            files = all.filter(file -> Language.of(file.toString()).isPresent()).toList();
        }
        Map<Language, TSParser> parsers = new EnumMap<>(Language.class);
        long lines = 0;
        long began = System.nanoTime();
        for (Path file : files) {
            String text = Files.readString(file);
            TSParser parser = parsers.computeIfAbsent(Language.of(file.toString()).orElseThrow(), BareParse::parserOf);
            parser.parseString(null, text).close();
            lines += text.lines().count();
        }
        System.out.printf(Locale.ROOT, "%d %.1f%n", lines, (System.nanoTime() - began) / 1e9);
    }

    private static TSParser parserOf(Language language) {
        TSParser parser = new TSParser();
        parser.setLanguage(language.grammar());
        return parser;
    }
}
