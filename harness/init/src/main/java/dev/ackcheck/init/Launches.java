package dev.ackcheck.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.ackcheck.oracles.ShellWord;
import dev.ackcheck.reports.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out how a service is built and started, from the files that say so. */
final class Launches {
    private static final Pattern NEST_START = Pattern.compile("^nest start( [\\w][\\w-]*)?$");
    private static final Pattern MIGRATES = Pattern.compile("(?i)migrat|db[ :]push|\\bseed\\b");

    private final Path folder;

    Launches(Path folder) {
        this.folder = folder;
    }

    /** For the consumer or the route in this file, by its path from the folder. */
    List<Launch> of(String file, boolean consumes) {
        if (file.matches(".*\\.(java|kt)")) {
            return new JavaLaunches(folder).find().stream().toList();
        }
        // Beside Python or Ruby, a package.json is for the web pages.
        JsonNode manifest = json(file.matches(".*\\.[cm]?[jt]sx?") ? text(folder.resolve("package.json")) : "");
        List<String> offered = new Offers(folder, manifest).forFile(file, consumes);
        return (offered.isEmpty() ? jobRunner(file).or(() -> interpreter(file)).stream() : offered.stream())
                .map(line -> launch(line, manifest))
                .toList();
    }

    private static Optional<String> interpreter(String file) {
        return Optional.of(file)
                .filter(any -> file.matches(".*\\.([cm]?js|py|rb)"))
                .map(script -> (script.endsWith("js") ? "node " : script.endsWith("py") ? "python3 " : "ruby ")
                        + ShellWord.of(script));
    }

    /** A file of jobs is run by its library's own command. */
    private Optional<String> jobRunner(String file) {
        String source = text(folder.resolve(file));
        if (file.endsWith(".py") && source.matches("(?s).*@(\\w+\\.|shared_)task\\b.*")) {
            return Optional.of("python -m celery --app "
                    + ShellWord.of(celeryApp()
                            .orElse(file)
                            .replaceFirst("(/__init__)?\\.py$", "")
                            .replace('/', '.')) + " worker --concurrency 2");
        }
        if (file.endsWith(".rb") && source.matches("(?s).*(Sidekiq|ApplicationJob).*")) {
            return Optional.of((Files.exists(folder.resolve("Gemfile")) ? "bundle exec " : "") + "sidekiq"
                    + (Files.exists(folder.resolve("config/application.rb"))
                            ? ""
                            : " -r " + ShellWord.of("./" + file)));
        }
        return Optional.empty();
    }

    /** The one module whose application finds the tasks itself. Any other would not load them. */
    private Optional<String> celeryApp() {
        try (Stream<Path> files = Files.walk(folder, 2)) {
            return files.filter(file ->
                            file.toString().endsWith(".py") && text(file).contains(".autodiscover_tasks("))
                    .map(file -> folder.relativize(file).toString())
                    .filter(file -> !file.contains("test"))
                    .reduce((one, other) -> "")
                    .filter(only -> !only.isEmpty());
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    /** Nest's own command compiles at every start. A migration has no database to work on while the program is built. */
    private static List<String> partsOf(String line, JsonNode manifest) {
        String script = line.replaceFirst("^(npm( run)?|yarn( run)?|pnpm( run)?) ", "");
        String whole = NEST_START
                .matcher(manifest.path("scripts").path(script).asText(line))
                .replaceFirst(app -> app.group(1) == null
                        ? "nest build && node dist/main"
                        : "nest build$1 && node dist/apps/" + app.group(1).strip() + "/main");
        List<String> parts = List.of(whole.split("\\s*&&\\s*", -1));
        return Stream.concat(
                        parts.subList(0, parts.size() - 1).stream()
                                .filter(part -> !MIGRATES.matcher(part).find()),
                        Stream.of(parts.get(parts.size() - 1)))
                .toList();
    }

    /** What a script does before its last command is done once, as the build. */
    private Launch launch(String line, JsonNode manifest) {
        List<String> steps = new ArrayList<>();
        List<String> parts = partsOf(line, manifest);
        String last = parts.get(parts.size() - 1).replaceFirst("^nodemon ", "node ");
        if (manifest.isObject()) {
            steps.add("(test -d node_modules || npm "
                    + (Files.exists(folder.resolve("package-lock.json")) ? "ci" : "install --no-package-lock") + ")");
            if (manifest.findValue("prisma") != null && Files.exists(folder.resolve("prisma/schema.prisma"))) {
                steps.add("node_modules/.bin/prisma generate");
            }
            if (manifest.path("scripts").has("build") && parts.size() == 1) {
                steps.add("npm run build");
            }
            parts.subList(0, parts.size() - 1).forEach(part -> steps.add("PATH=$PWD/node_modules/.bin:$PATH " + part));
        }
        String tools = Stream.of(".venv/bin/", "venv/bin/", "node_modules/.bin/")
                .filter(bin -> bin.startsWith("node")
                        ? manifest.isObject() && !last.matches("(node|npm|npx|sh|bash) .*")
                        : Files.isDirectory(folder.resolve(bin)))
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

    static JsonNode json(String text) {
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
