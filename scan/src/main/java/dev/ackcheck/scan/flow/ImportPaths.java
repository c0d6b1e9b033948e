package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The file that an import names, where the repository has it. For a Go package, that is any of its files. */
final class ImportPaths {
    private static final List<String> SCRIPT_ENDINGS =
            List.of(".ts", ".js", ".tsx", ".mjs", ".cjs", ".mts", ".jsx", "/index.ts", "/index.js", "/src/index.ts");

    private ImportPaths() {}

    static Optional<String> find(String module, Scope from, Repository repository) {
        return switch (from.language) {
            case PYTHON -> python(module, from.file, repository);
            case GO -> go(module, from.file, repository);
            default -> script(module, from.file, repository);
        };
    }

    private static Optional<String> script(String module, String from, Repository repository) {
        String bare = module.replaceFirst("\\.[mc]?[jt]sx?$", "");
        if (module.startsWith(".")) {
            String path = resolved(Repository.folderOf(from), bare);
            return SCRIPT_ENDINGS.stream()
                    .map(ending -> (path + ending).replaceFirst("^/", ""))
                    .filter(repository.files()::contains)
                    .findFirst();
        }
        // An alias such as @app/queue or src/queue, or a package of the same workspace. A lone name is a library's.
        List<String> parts = List.of(bare.replaceFirst("^[@~#]", "").split("/", -1));
        int most = Words.has(module, "^[@~#]") ? Math.min(2, parts.size() - 1) : 0;
        if (parts.size() < 2 && !Words.has(module, "^[@~#]")) {
            return Optional.empty();
        }
        return IntStream.rangeClosed(0, most)
                .filter(dropped -> dropped == 0
                        || parts.get(0).isEmpty()
                        || !Words.is(
                                parts.get(0), "nestjs|aws-sdk|google-cloud|prisma|confluentinc|nats-io|sendgrid|types"))
                .mapToObj(dropped -> String.join("/", parts.subList(dropped, parts.size())))
                .flatMap(tail ->
                        SCRIPT_ENDINGS.stream().flatMap(ending -> ending(tail + ending, from, repository).stream()))
                .findFirst();
    }

    private static Optional<String> python(String module, String from, Repository repository) {
        int dots = module.length() - module.replaceFirst("^\\.+", "").length();
        String path = module.substring(dots).replace('.', '/');
        if (dots > 0) {
            String full = resolved(Repository.folderOf(from), "../".repeat(dots - 1) + path);
            return Stream.of(full + ".py", (full + "/__init__.py").replaceFirst("^/", ""))
                    .filter(repository.files()::contains)
                    .findFirst();
        }
        // It must begin at a folder that is no package, or "celery" would find an application's own celery.py.
        return Stream.of(path + ".py", path + "/__init__.py")
                .flatMap(tail -> ending(tail, from, repository).stream().filter(file -> !repository
                        .files()
                        .contains(file.substring(0, file.length() - tail.length()) + "__init__.py")))
                .filter(file -> !file.equals(from) && !Words.is(module, "celery|kafka|redis|pika|requests|email|nats"))
                .findFirst();
    }

    private static Optional<String> go(String module, String from, Repository repository) {
        for (String build : Repository.nearestFirst(from, repository.named("go.mod"))) {
            String own = repository.goModule(build);
            if ((module + "/").startsWith(own + "/")) {
                String folder = Repository.folderOf(build) + (module + "/").substring(own.length() + 1);
                return repository.inFolder(folder).stream()
                        .filter(file -> file.endsWith(".go"))
                        .findFirst();
            }
        }
        return Optional.empty();
    }

    private static Optional<String> ending(String tail, String from, Repository repository) {
        return Repository.nearestFirst(
                        from,
                        repository.named(Words.after(tail, '/')).stream()
                                .filter(file -> ("/" + file).endsWith("/" + tail))
                                .toList())
                .stream()
                .findFirst();
    }

    private static String resolved(String folder, String relative) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (folder + relative).split("/", -1)) {
            if (part.equals("..")) {
                parts.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }
}
