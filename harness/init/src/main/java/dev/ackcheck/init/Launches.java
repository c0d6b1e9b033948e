package dev.ackcheck.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.ackcheck.oracles.ShellWord;
import dev.ackcheck.reports.Json;
import dev.ackcheck.scan.project.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out how a service is built and started, from the files that say so. */
final class Launches {
    private static final Pattern WORKER =
            Pattern.compile("(?i)worker|consum|listen|subscrib|queue|jobs?\\b|celery|sidekiq");
    private static final Pattern NOT_A_START =
            Pattern.compile("(?i)test|lint|build|dev\\b|debug|watch|migrat|seed|produce|publish|release|^(pre|post)");
    private static final Pattern PROCESS = Pattern.compile("(?m)^([\\w-]+):\\s*(\\S.*?)\\s*$");
    private static final Pattern DOCKER = Pattern.compile("(?im)^(?:ENTRYPOINT|CMD)\\s+(\\S.*?)\\s*$");

    /** A command line that may start the consumer, with its name. */
    private record Offer(String name, String line) {}

    private final Path folder;

    Launches(Path folder) {
        this.folder = folder;
    }

    /** For the consumer or the route in this file, by its path from the folder. */
    Optional<Launch> of(String file, boolean consumes) {
        if (file.matches(".*\\.(java|kt)")) {
            return new JavaLaunches(folder).find();
        }
        JsonNode manifest = json(text(folder.resolve("package.json")));
        List<Offer> offers = new ArrayList<>();
        PROCESS.matcher(text(folder.resolve("Procfile")))
                .results()
                .forEach(found -> offers.add(new Offer(found.group(1), found.group(2))));
        manifest.path("scripts").forEachEntry((name, line) -> offers.add(new Offer(name, line.asText())));
        offers.removeIf(offer -> NOT_A_START.matcher(offer.name()).find());
        docker().ifPresent(line -> offers.add(new Offer("start", line)));
        if (manifest.has("main")
                && Files.isRegularFile(folder.resolve(manifest.path("main").asText()))) {
            offers.add(new Offer(
                    "start", "node " + ShellWord.of(manifest.path("main").asText())));
        }
        Pattern named = Pattern.compile("(?<![\\w-])" + Pattern.quote(Repository.stemOf(file)) + "(?![\\w-])");
        return Stream.<Predicate<Offer>>of(
                        offer -> named.matcher(offer.line()).find(),
                        offer -> consumes && WORKER.matcher(offer.name()).find(),
                        offer -> offer.name().equals("start:prod"),
                        offer -> offer.name().matches("start|web"),
                        offer -> offer.name().startsWith("start:")
                                && !WORKER.matcher(offer.name()).find())
                .flatMap(fits -> offers.stream().filter(fits))
                .map(Offer::line)
                .findFirst()
                .or(() -> jobRunner(file))
                .or(() -> Optional.of(file)
                        .filter(any -> file.matches(".*\\.([cm]?js|py|rb)"))
                        .map(script -> (script.endsWith("js") ? "node " : script.endsWith("py") ? "python3 " : "ruby ")
                                + ShellWord.of(script)))
                .map(line -> launch(line, manifest));
    }

    /** A file of jobs is run by its library's own command. */
    private Optional<String> jobRunner(String file) {
        String source = text(folder.resolve(file));
        if (file.endsWith(".py") && source.matches("(?s).*@(\\w+\\.|shared_)task\\b.*")) {
            return Optional.of("python -m celery --app "
                    + ShellWord.of(file.replaceFirst("\\.py$", "").replace('/', '.')) + " worker --concurrency 2");
        }
        if (file.endsWith(".rb") && source.matches("(?s).*(Sidekiq|ApplicationJob).*")) {
            return Optional.of((Files.exists(folder.resolve("Gemfile")) ? "bundle exec " : "") + "sidekiq"
                    + (Files.exists(folder.resolve("config/application.rb"))
                            ? ""
                            : " -r " + ShellWord.of("./" + file)));
        }
        return Optional.empty();
    }

    private Optional<String> docker() {
        return Optional.of(DOCKER.matcher(text(folder.resolve("Dockerfile")))
                        .results()
                        .map(found -> json(found.group(1)).isArray()
                                ? json(found.group(1))
                                        .valueStream()
                                        .map(word -> ShellWord.of(word.asText()))
                                        .collect(joining(" "))
                                : found.group(1))
                        .collect(joining(" ")))
                // An absolute path is the image's.
                .filter(line -> !line.isEmpty() && !line.matches("(.* )?/.*"));
    }

    /** What a script does before its last command is done once, as the build. */
    private Launch launch(String line, JsonNode manifest) {
        List<String> steps = new ArrayList<>();
        String script = line.replaceFirst("^(npm( run)?|yarn( run)?|pnpm( run)?) ", "");
        List<String> parts =
                List.of(manifest.path("scripts").path(script).asText(line).split("\\s*&&\\s*", -1));
        String last = parts.get(parts.size() - 1).replaceFirst("^nodemon ", "node ");
        if (manifest.isObject()) {
            steps.add("(test -d node_modules || npm "
                    + (Files.exists(folder.resolve("package-lock.json")) ? "ci" : "install --no-package-lock") + ")");
            if (manifest.path("scripts").has("build") && parts.size() == 1) {
                steps.add("npm run build");
            }
            parts.subList(0, parts.size() - 1).forEach(part -> steps.add("PATH=$PWD/node_modules/.bin:$PATH " + part));
        }
        String tools = Stream.of(".venv/bin/", "venv/bin/", "node_modules/.bin/")
                .filter(bin -> Files.isDirectory(folder.resolve(bin))
                        || (bin.startsWith("node")
                                && manifest.isObject()
                                && !last.matches("(node|npm|npx|sh|bash) .*")))
                .findFirst()
                .orElse("");
        boolean plain = last.matches("[\\w./-]+( [\\w./:=@,-]+)*");
        String program = last.split(" ", 2)[0];
        boolean own = !tools.isEmpty()
                && !program.contains("/")
                && (tools.startsWith("node") ? !program.equals("node") : Files.exists(folder.resolve(tools + program)));
        String whole = manifest.isObject() ? last : line;
        return new Launch(
                steps.isEmpty() ? null : String.join(" && ", steps),
                plain && whole.equals(last)
                        ? List.of(((own ? tools : "") + last.replaceFirst("^python ", own ? "python " : "python3 "))
                                .split(" ", -1))
                        : List.of("sh", "-c", (tools.isEmpty() ? "" : "PATH=$PWD/" + tools + ":$PATH; ") + whole),
                Map.of());
    }

    private static JsonNode json(String text) {
        try {
            return Json.MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            return MissingNode.getInstance();
        }
    }

    /** Empty for a file that is not there. */
    static String text(Path file) {
        try {
            return Files.isRegularFile(file) && Files.size(file) <= 1 << 20
                    ? new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "")
                    : "";
        } catch (IOException e) {
            return "";
        }
    }
}
