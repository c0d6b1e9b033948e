package dev.ackcheck.scan.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import com.fasterxml.jackson.dataformat.xml.XmlMapper;
import dev.ackcheck.reports.Json;
import dev.ackcheck.scan.syntax.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The version of a library that a source file runs with: from the nearest lockfile, or else from a build file. */
public final class Versions {
    private static final int MOST_KILOBYTES = 32 * 1024;
    private static final String LOCKS =
            "package-lock\\.json|(pnpm-lock\\.yaml|yarn\\.lock|gradle\\.lockfile)|(poetry|uv|pdm|Pipfile|Gemfile)\\.lock|packages\\.lock\\.json";
    private static final String BUILDS = Listing.MANIFEST + "|requirements.*\\.txt|Directory\\.Packages\\.props";

    private final Repository repository;
    private final Map<String, List<String>> byFolder = new HashMap<>();
    private final Map<String, Map<String, String>> read = new HashMap<>();

    public Versions(Repository repository) {
        this.repository = repository;
        for (String pattern : List.of(LOCKS, BUILDS)) {
            repository.files().stream()
                    .filter(path -> Words.is(Words.after(path, '/'), pattern))
                    .forEach(path -> byFolder.computeIfAbsent(Repository.folderOf(path), key -> new ArrayList<>())
                            .add(path));
        }
    }

    public Optional<Version> of(String from, String library) {
        List<String> files = new ArrayList<>();
        for (String folder = Repository.folderOf(from); ; folder = Repository.parentOf(folder)) {
            files.addAll(byFolder.getOrDefault(folder, List.of()));
            if (folder.isEmpty()) {
                break;
            }
        }
        return files.stream()
                .sorted(Comparator.comparing(path -> !Words.is(Words.after(path, '/'), LOCKS)))
                .flatMap(path -> lookUp(path, Repository.folderOf(from), library).stream())
                .findFirst();
    }

    /** In a workspace, a package's own copy comes before the shared one. */
    private Optional<Version> lookUp(String file, String folder, String library) {
        Map<String, String> versions = read.computeIfAbsent(file, this::read);
        for (String own = folder.substring(Repository.folderOf(file).length()); ; own = Repository.parentOf(own)) {
            String written = versions.get(own + keyOf(library));
            if (written != null || own.isEmpty()) {
                return Words.group(String.valueOf(written), "(\\d+(?:\\.\\d+)*)")
                        .map(number -> new Version(library, number, file));
            }
        }
    }

    private static String keyOf(String library) {
        return " " + library.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private Map<String, String> read(String file) {
        Map<String, String> versions = new HashMap<>();
        BiConsumer<String, String> put = (name, version) -> versions.putIfAbsent(keyOf(name), version);
        String name = Words.after(file, '/');
        String text = repository.text(file, MOST_KILOBYTES);
        try {
            if (Words.is(name, ".*\\.json|Pipfile\\.lock")) {
                json(Json.MAPPER.readTree(text), versions);
            } else if (Words.is(name, "(poetry|uv|pdm)\\.lock")) {
                new TomlMapper()
                        .readTree(text)
                        .path("package")
                        .forEach(one -> put.accept(
                                one.path("name").asText(), one.path("version").asText()));
            } else if (Words.is(name, "pom\\.xml|.*\\.csproj|.*\\.props")) {
                xml(new XmlMapper().readTree(text), put);
            } else {
                Words.pattern(linePattern(name))
                        .matcher(text)
                        .results()
                        .forEach(found -> put.accept(found.group(1), found.group(2)));
            }
        } catch (IOException e) {
            repository.couldNotRead(file, "it is not valid, so its versions are unknown");
        }
        return versions;
    }

    /** These have one library to a line. */
    private static String linePattern(String name) {
        return switch (name) {
            case "yarn.lock" -> "(?m)^\"?(@?[^@\\s\"]+)@[^\\n]*\\n\\s+version:? \"?([\\d.]+)";
            case "pnpm-lock.yaml" -> "(?m)^  '?/?(@?[^@\\s']+)[@/](\\d[\\d.]*)";
            case "Gemfile.lock" -> "(?m)^    ([\\w-]+) \\(([\\d.]+)";
            case "Gemfile" -> "(?m)^\\s*gem ['\"]([\\w-]+)['\"], *['\"][^\\d'\"]*([\\d.]+)";
            case "go.mod" -> "(?m)^(?:require)?\\s*([\\w./-]+?)(?:/v\\d+)? v([\\d.]+)";
            case "build.gradle", "build.gradle.kts", "gradle.lockfile" -> ":([\\w.-]+):(\\d[\\d.]*)";
            default -> "(?m)^[\\s\"']{0,9}([\\w.-]+)(?:\\[[^\\]\\n]*])? *[=~>]=? *\"?\\^?(\\d[\\d.]*)";
        };
    }

    private static void json(JsonNode top, Map<String, String> versions) {
        top.path("packages").forEachEntry((path, one) -> {
            int at = path.lastIndexOf("node_modules/");
            if (at >= 0) {
                versions.put(
                        path.substring(0, at) + keyOf(path.substring(at + "node_modules/".length())),
                        one.path("version").asText());
            }
        });
        Stream.concat(
                        Stream.of(top.path("dependencies"), top.path("default")),
                        top.path("dependencies").valueStream())
                .forEach(section -> section.forEachEntry((library, one) -> versions.putIfAbsent(
                        keyOf(library),
                        one.isTextual()
                                ? one.asText()
                                : one.path("version")
                                        .asText(one.path("resolved").asText()))));
    }

    private static void xml(JsonNode top, BiConsumer<String, String> put) {
        for (JsonNode one : Stream.of("dependency", "parent", "PackageReference", "PackageVersion")
                .flatMap(element -> top.findValues(element).stream())
                .flatMap(found -> found.isArray() ? found.valueStream() : Stream.of(found))
                .toList()) {
            String written = one.path("version").asText(one.path("Version").asText());
            String version = Words.group(written, "\\$\\{(.*)}")
                    .map(key -> top.path("properties").path(key).asText())
                    .orElse(written);
            if (!version.isEmpty()) {
                put.accept(one.path("artifactId").asText(one.path("Include").asText()), version);
            }
        }
    }
}
