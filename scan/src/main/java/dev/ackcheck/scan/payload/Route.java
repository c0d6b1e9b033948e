package dev.ackcheck.scan.payload;

import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An HTTP route that takes a body.
 *
 * @param path with its parameters as its framework writes them
 * @param port the one that the source listens on, or else its framework's usual one
 */
public record Route(String file, String method, String path, int port, Expected body) {
    private static final int DEEPEST_MOUNT = 4;

    public static Stream<Route> thatPublish(Inventory inventory) {
        return inventory.producers().stream().flatMap(producer -> producer.step().regions().stream()
                .filter(region -> region.node().is(Kind.FUNCTION))
                .flatMap(region -> registered(region, inventory).or(() -> annotated(region, inventory)).stream())
                .limit(1));
    }

    /** As in {@code router.post("/orders", handler)}. */
    private static Optional<Route> registered(Region handler, Inventory inventory) {
        Repository repository = inventory.facts().repository();
        return handler.owners().stream()
                .filter(step ->
                        step.calls("post|put") && step.argument(0).text().startsWith("/"))
                .findFirst()
                .map(step -> {
                    String prefix = inventory.facts().calls("use").stream()
                            .filter(mount -> mount.arguments().all().contains(step.receiver()))
                            .map(mount -> mountOf(mount.file(), repository, DEEPEST_MOUNT)
                                            .orElse("") + "/"
                                    + mount.argument(0).text())
                            .findFirst()
                            .or(() -> mountOf(step.file(), repository, DEEPEST_MOUNT))
                            .orElse("");
                    return of(handler, step.word(), prefix, step.argument(0).text(), inventory);
                });
    }

    /** Where another file mounts this one's router. That file names no queue, so no trace goes through it. */
    private static Optional<String> mountOf(String file, Repository repository, int levels) {
        String stem = Repository.stemOf(file.replaceFirst("/index\\.\\w+$", ""));
        for (String other : repository.mentioning(file, "use")) {
            List<Node> nodes = repository.text(other).contains(stem)
                    ? repository.tree(other).all()
                    : List.of();
            Set<String> names = nodes.stream()
                    .filter(node -> node.is(Kind.IMPORT) || node.is(Kind.VARIABLE))
                    .filter(node -> Words.is(
                            node.is(Kind.IMPORT)
                                    ? node.text()
                                    : node.child(1).child(1).text(),
                            ".*/" + Pattern.quote(stem) + "(/index)?(\\.\\w+)?"))
                    .flatMap(node -> node.all().stream().map(Node::text))
                    .collect(Collectors.toSet());
            Optional<String> mount = nodes.stream()
                    .filter(node -> node.is(Kind.CALL)
                            && node.name().equals("use")
                            && node.child(1).text().startsWith("/"))
                    .filter(call -> call.rest().stream()
                            .anyMatch(argument -> argument.is(Kind.NAME) && names.contains(argument.text())))
                    .map(call -> call.child(1).text())
                    .findFirst();
            if (mount.isPresent()) {
                return mount.map(own ->
                        (levels > 1 ? mountOf(other, repository, levels - 1).orElse("") : "") + "/" + own);
            }
        }
        return Optional.empty();
    }

    private static Optional<Route> annotated(Region handler, Inventory inventory) {
        Node function = handler.node();
        String prefix = inventory.facts().repository().tree(function.place().path()).all().stream()
                .filter(type -> type.is(Kind.CLASS) && type.all().contains(function))
                .flatMap(type -> type.marks().stream())
                .filter(mark -> Words.is(mark.name(), "RequestMapping|Controller"))
                .map(Route::pathOf)
                .collect(Collectors.joining());
        return function.marks().stream()
                .flatMap(mark -> Words.group(mark.name(), "(?i)^(post|put)(?:mapping)?$")
                        .or(() -> Optional.of("post")
                                .filter(any -> mark.name().equals("route") && Words.has(mark.words(), "\\bpost\\b")))
                        .map(method -> of(handler, method, prefix, pathOf(mark), inventory))
                        .stream())
                .findFirst();
    }

    private static String pathOf(Node mark) {
        Node first = mark.child(1);
        Node path = first.is(Kind.PAIR) && Words.is(first.child(0).text(), "value|path") ? first.child(1) : first;
        return path.is(Kind.LITERAL) ? path.text() : "";
    }

    private static Route of(Region handler, String method, String prefix, String path, Inventory inventory) {
        String file = handler.node().place().path();
        int port = inventory.facts().calls("listen|run").stream()
                .filter(step -> inventory.facts().repository().appliesTo(step.file(), file))
                .map(step -> step.argument("port", 0).number())
                .flatMapToDouble(OptionalDouble::stream)
                .mapToInt(number -> (int) number)
                .filter(number -> number > 1023 && number < 65_536)
                .findFirst()
                .orElse(file.endsWith(".py") ? 8000 : 3000);
        return new Route(
                file,
                method.toUpperCase(Locale.ROOT),
                ("/" + prefix + "/" + path).replaceAll("/+", "/").replaceFirst("(?<=.)/$", ""),
                port,
                Expected.of(Span.of(handler), file, "", "body", inventory));
    }
}
