package dev.ackcheck.spec;

import dev.ackcheck.runtime.spi.Signs;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes a server's version from the project's compose file, where the target file says {@code version: compose}. */
final class ComposeFile {
    private static final List<String> NAMES =
            List.of("compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml");
    private static final Pattern IMAGE =
            Pattern.compile("(?:.*/)?([^/:@]+)(?::v?(?:2\\.1[23]-(?=\\d\\.))?(\\d+(?:\\.\\d+){0,2}))?.*");
    private static final Pattern VARIABLE_WITH_DEFAULT = Pattern.compile("\\$\\{\\w+:?-([^}]*)}");
    // Confluent Platform 7.x has Kafka 3.x, and 8.x has 4.x.
    private static final int CONFLUENT_AHEAD = 4;

    private ComposeFile() {}

    static String version(Value value, String type, Signs signs) {
        String written = Placeholders.nonBlankLiteral(value);
        if (!written.strip().equalsIgnoreCase("compose")) {
            return written;
        }
        Path file = nearest(value.place().file().toAbsolutePath().normalize())
                .orElseThrow(() -> value.error(
                        "is compose, and no compose.yaml or docker-compose.yml is in its folder or above",
                        "Give the version itself"));
        List<String> versions = YamlFile.read(file, "services, or give the version in the target file")
                .section()
                .section("services")
                .map(service -> service.section().optional("image"))
                .values()
                .stream()
                .flatMap(Optional::stream)
                .flatMap(image -> versionOf(image, signs).stream())
                .distinct()
                .toList();
        if (versions.size() != 1) {
            throw value.error(
                    "is compose, and " + file + " has "
                            + (versions.isEmpty() ? "no image of " + type : "the versions " + versions),
                    "Give the version itself");
        }
        return versions.get(0);
    }

    /** The search ends at the repository's root. */
    private static Optional<Path> nearest(Path below) {
        Path folder = below.getParent();
        if (folder == null) {
            return Optional.empty();
        }
        return NAMES.stream()
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .or(() -> Files.exists(folder.resolve(".git")) ? Optional.empty() : nearest(folder));
    }

    private static Optional<String> versionOf(Value image, Signs signs) {
        Matcher parts = IMAGE.matcher(
                VARIABLE_WITH_DEFAULT.matcher(image.text().strip()).replaceAll("$1"));
        if (!parts.matches() || !parts.group(1).matches(signs.images())) {
            return Optional.empty();
        }
        if (parts.group(2) == null) {
            throw image.error("has no version in its tag", "Pin one there, or give the version in the target file");
        }
        String name = parts.group(1);
        List<String> numbers = new ArrayList<>(List.of(parts.group(2).split("\\.", -1)));
        if (name.startsWith("cp-")) {
            numbers.set(
                    0,
                    new BigInteger(numbers.get(0))
                            .subtract(BigInteger.valueOf(CONFLUENT_AHEAD))
                            .toString());
            numbers.subList(Math.min(2, numbers.size()), numbers.size()).clear();
        }
        // Maven, where a local Kafka comes from, has only whole versions.
        while (signs.server().equals("kafka") && numbers.size() < 3) {
            numbers.add("0");
        }
        return Optional.of((name.matches("valkey|mariadb") ? name + "-" : "") + String.join(".", numbers));
    }
}
