package dev.ackcheck.scan;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Trace;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which consumers' messages come to a line, as far as the source shows it. */
public record Reach(Inventory inventory) {
    /**
     * A consumer that comes to the line.
     *
     * @param effects those that the line itself has, or calls for
     * @param fork where its handler has several ways and the line is on one, what that way does; else empty
     */
    public record Link(Consumer consumer, List<Effect> effects, List<Effect> fork) {}

    public List<Link> linksTo(Location line) {
        Optional<Node> function = functionAt(line);
        return inventory.consumers().stream()
                .filter(consumer -> consumer.place().equals(line)
                        || consumer.settings().values().stream()
                                .anyMatch(setting -> setting.sources().contains(line))
                        || function.filter(found -> runs(consumer, found)).isPresent())
                .map(consumer -> new Link(consumer, effectsAt(line, consumer), forkAt(line, consumer)))
                .toList();
    }

    /** A line outside every function is a constant or a setting, which may bear on any consumer. */
    public boolean isInFunction(Location line) {
        return functionAt(line).isPresent();
    }

    /** Whether it is on the way to a send. */
    public boolean sends(Location line) {
        return functionAt(line).stream().anyMatch(function -> inventory.producers().stream()
                .map(producer -> producer.step().trace())
                .anyMatch(trace -> trace.root() == function
                        || trace.regions().stream().anyMatch(region -> region.node() == function)));
    }

    /** What sets a consumer up counts as its own, and another consumer's handler does not. */
    private boolean runs(Consumer consumer, Node function) {
        Trace trace = consumer.handler().trace();
        List<Consumer> others = inventory.consumers().stream()
                .filter(other -> other != consumer && other.handler().trace() == trace)
                .toList();
        return trace.root() == function
                || trace.regions().stream()
                        .filter(region -> region.node() == function)
                        .anyMatch(region -> consumer.handler().has(region)
                                || others.stream()
                                        .noneMatch(other -> other.handler().has(region)));
    }

    private static List<Effect> effectsAt(Location line, Consumer consumer) {
        return consumer.effects().stream()
                .filter(effect -> Stream.concat(
                                Stream.of(effect.step()), consumer.handler().pathTo(effect.step()).stream())
                        .anyMatch(step -> step.place().equals(line)))
                .toList();
    }

    private static List<Effect> forkAt(Location line, Consumer consumer) {
        return consumer.handler().steps().stream()
                .filter(step -> step.place().equals(line))
                .flatMap(step -> step.regions().stream())
                .filter(way ->
                        consumer.handler().has(way) && (way.is(Region.Form.BRANCH) || way.is(Region.Form.CHOICE)))
                .map(way -> consumer.effects().stream()
                        .filter(effect -> way.has(effect.step()))
                        .toList())
                .filter(own -> !own.isEmpty() && own.size() < consumer.effects().size())
                .findFirst()
                .orElse(List.of());
    }

    /** The innermost. */
    private Optional<Node> functionAt(Location line) {
        Repository repository = inventory.facts().repository();
        if (Language.of(line.path()).isEmpty() || !repository.files().contains(line.path())) {
            return Optional.empty();
        }
        return repository.tree(line.path()).all().stream()
                .filter(node -> node.is(Kind.FUNCTION)
                        && node.child(1).present()
                        && node.place().line() <= line.line())
                .filter(node ->
                        node.all().stream().anyMatch(part -> part.place().line() >= line.line()))
                .max(Comparator.comparingInt(node -> node.place().line()));
    }
}
