package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ackcheck.oracles.ShellWord;
import dev.ackcheck.scan.project.Repository;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** The command lines that a service's Procfile, package.json, Dockerfiles and compose files start things by. */
final class Offers {
    private static final Pattern WORKER =
            Pattern.compile("(?i)worker|consum|listen|subscrib|queue|jobs?\\b|celery|sidekiq");
    private static final Pattern NOT_A_START = Pattern.compile(
            "(?i)test|lint|build|dev\\b|debug|watch|migrat|seed|produce|publish|release|docker|beat|flower|^(pre|post)");
    private static final Pattern PROCESS = Pattern.compile("(?m)^([\\w-]+):\\s*(\\S.*?)\\s*$");
    private static final Pattern DOCKER = Pattern.compile("(?im)^(?:ENTRYPOINT|CMD)\\s+(\\S.*?)\\s*$");
    /** An absolute path is the image's, and so is a variable. */
    private static final Pattern OF_THE_IMAGE = Pattern.compile("(?s)|(.* )?/.*|.*\\$.*");

    private static final String OF_A_SCRIPT = "(node|np[mx]|yarn|pnpm|python3?|celery|bundle|sidekiq|ruby)\\b.*";
    private static final String ANY_FOLDER = "src|lib|apps?|dist|packages|services|server|main|index";

    private record Offer(String name, String line) {}

    private final List<Offer> own = new ArrayList<>();
    private final List<Offer> ofContainers = new ArrayList<>();

    Offers(Path folder, JsonNode manifest) {
        PROCESS.matcher(Launches.text(folder.resolve("Procfile")))
                .results()
                .forEach(found -> own.add(new Offer(found.group(1), found.group(2))));
        manifest.path("scripts").forEachEntry((name, line) -> own.add(new Offer(name, line.asText())));
        for (File file : near(folder)) {
            if (file.getName().matches("(docker-)?compose(\\.prod\\w*)?\\.ya?ml")) {
                services(file)
                        .filter(offer -> offer.line().matches(OF_A_SCRIPT))
                        .forEach(ofContainers::add);
            } else if (file.toPath().equals(folder.resolve("Dockerfile"))
                    || file.getName().matches("Dockerfile\\..*")) {
                ofContainers.add(new Offer(
                        file.getName().replaceFirst("^Dockerfile(\\.app|\\.prod\\w*)?$", "start"), docker(file)));
            }
        }
        ofContainers.removeIf(offer -> OF_THE_IMAGE.matcher(offer.line()).matches());
        String main = manifest.path("main").asText();
        if (!main.isEmpty() && Files.isRegularFile(folder.resolve(main))) {
            ofContainers.add(new Offer("start", "node " + ShellWord.of(main)));
        }
    }

    /** Those that may start what is in this file. Code that several workers share gets them all. */
    List<String> forFile(String file, boolean consumes) {
        Predicate<Offer> worker = offer -> WORKER.matcher(offer.name()).find();
        String stem = Repository.stemOf(file);
        return Stream.of(
                        lines(offer -> hasWord(offer.line(), stem), 1),
                        lines(offer -> names(offer.line(), file), 1),
                        lines(offer -> consumes && worker.test(offer), Long.MAX_VALUE),
                        lines(offer -> offer.name().equals("start:prod"), 1),
                        lines(offer -> offer.name().matches("start|web"), 1),
                        lines(offer -> offer.name().startsWith("start:") && !worker.test(offer), 1))
                .filter(lines -> !lines.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The containers mostly repeat the service's own commands, so they count only where none of those fits. */
    private List<String> lines(Predicate<Offer> fits, long most) {
        return Stream.of(own, ofContainers)
                .map(offers -> offers.stream()
                        .filter(offer -> !NOT_A_START.matcher(offer.name()).find())
                        .filter(fits)
                        .map(Offer::line)
                        .distinct()
                        .limit(most)
                        .toList())
                .filter(lines -> !lines.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether a command line names a file, or the application of a monorepo that the file is in. */
    static boolean names(String line, String file) {
        return hasWord(line, Repository.stemOf(file))
                || Stream.of(Repository.folderOf(file).split("/"))
                        .anyMatch(part -> !part.isEmpty() && !part.matches(ANY_FOLDER) && hasWord(line, part));
    }

    private static boolean hasWord(String line, String word) {
        return Pattern.compile("(?<![\\w-])" + Pattern.quote(word) + "(?![\\w-])")
                .matcher(line)
                .find();
    }

    /** The folder's files, and those of a folder in it that is for deployment. */
    private static List<File> near(Path folder) {
        return filesIn(folder.toFile())
                .flatMap(entry -> entry.isDirectory() && entry.getName().matches("(?i).*(docker|deploy).*")
                        ? filesIn(entry)
                        : Stream.of(entry))
                .toList();
    }

    private static Stream<File> filesIn(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).sorted();
    }

    /** A file that cannot be read offers nothing. */
    private static Stream<Offer> services(File compose) {
        try {
            Object file = new Load(LoadSettings.builder().build()).loadFromString(Launches.text(compose.toPath()));
            return file instanceof Map<?, ?> top && top.get("services") instanceof Map<?, ?> services
                    ? services.entrySet().stream()
                            .flatMap(service -> service.getValue() instanceof Map<?, ?> keys
                                    ? Stream.of(new Offer(String.valueOf(service.getKey()), line(keys.get("command"))))
                                    : Stream.empty())
                    : Stream.empty();
        } catch (YamlEngineException e) {
            return Stream.empty();
        }
    }

    private static String docker(File file) {
        return DOCKER.matcher(Launches.text(file.toPath()))
                .results()
                .map(found -> Launches.json(found.group(1)).isArray()
                        ? line(Launches.json(found.group(1))
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList())
                        : found.group(1))
                .collect(joining(" "));
    }

    private static String line(@Nullable Object command) {
        if (command instanceof List<?> words
                && words.stream().noneMatch(word -> word instanceof List || word instanceof Map)) {
            return words.size() == 3 && "-c".equals(words.get(1))
                    ? String.valueOf(words.get(2))
                    : words.stream()
                            .map(word -> ShellWord.of(String.valueOf(word)))
                            .collect(joining(" "));
        }
        return command instanceof String text ? text.strip() : "";
    }
}
