package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a database's {@code schema}: one file, or a folder of migrations. */
final class SchemaFiles {
    private static final int MAX_MEGABYTES = 8;
    private static final int MOST_ENTRIES = 10_000;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,20}");
    private static final Pattern UNDOES = Pattern.compile("(?i)(.*[._-])?(down|rollback|undo)\\.sql|U\\d.*__.*");
    private static final Pattern UNDOING_PART =
            Pattern.compile("(?ims)^--\\s*(migrate:down|\\+(goose|migrate) down|down migration)\\b.*");

    private SchemaFiles() {}

    static String text(Value value) {
        Path named = BoundedFile.pathOf(value);
        if (!Files.isDirectory(named)) {
            return textOf(named, value);
        }
        StringBuilder all = new StringBuilder();
        for (Path file : migrationsIn(named, value)) {
            // The last statement of a file needs no semicolon, and its last line may be a comment.
            all.append(UNDOING_PART
                            .matcher(textOf(file, value))
                            .replaceFirst("")
                            .replaceFirst("^\uFEFF", ""))
                    .append("\n;\n");
            if (all.length() > MAX_MEGABYTES << 20) {
                throw value.error("has more than " + MAX_MEGABYTES + " MB of SQL", "Give a dump of the schema");
            }
        }
        return all.toString();
    }

    private static List<Path> migrationsIn(Path folder, Value value) {
        try (Stream<Path> walk = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> entries = walk.limit(MOST_ENTRIES + 1L).toList();
            List<Path> files = entries.stream()
                    .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".sql"))
                    .filter(file -> !UNDOES.matcher(file.toFile().getName()).matches())
                    .sorted(Comparator.comparing(
                            file -> rank(folder.relativize(file).toString())))
                    .toList();
            if (files.isEmpty() || entries.size() > MOST_ENTRIES) {
                throw value.error(
                        "is a folder with "
                                + (files.isEmpty() ? "no .sql file" : "more than " + MOST_ENTRIES + " entries"),
                        "Name a file of SQL, or the folder of your migrations");
            }
            return files;
        } catch (IOException | UncheckedIOException e) {
            throw value.error("is a folder that cannot be listed", "Check its permissions");
        }
    }

    /** V2 comes before V10, V1 before V1.1, and Flyway's repeatable ones last. */
    private static String rank(String name) {
        return NUMBER.matcher(name.replaceFirst("^R__", "~").replace("__", " "))
                .replaceAll(number -> "0".repeat(20 - number.group().length()) + number.group());
    }

    private static String textOf(Path file, Value value) {
        String subject = "the schema " + Wording.visible(file.toString());
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(BoundedFile.read(file, MAX_MEGABYTES, value.place(), subject)))
                    .toString();
        } catch (CharacterCodingException e) {
            throw value.place().error(subject + " is not UTF-8 text", "Save it as UTF-8");
        }
    }
}
