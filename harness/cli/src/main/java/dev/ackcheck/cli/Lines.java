package dev.ackcheck.cli;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.brokers.spi.Job;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.Reach;
import dev.ackcheck.scan.Scan;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.payload.Jobs;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Says whether a target's messages come to a candidate's line, by the scanner's link from line to queue. */
final class Lines {
    private final Map<Path, Inventory> inventories = new HashMap<>();

    /** Why the target's results say nothing of the line, if the source shows that. */
    Optional<String> beyond(Target target, Path file, int line) {
        if (line < 1 || target.consumes() == null || !file.startsWith(target.folder())) {
            return Optional.empty();
        }
        Reach reach = new Reach(inventories.computeIfAbsent(target.folder(), Lines::read));
        Location place = new Location(target.folder().relativize(file).toString(), line);
        List<Reach.Link> links = reach.linksTo(place);
        List<Reach.Link> own = links.stream()
                .filter(link -> reads(target, link.consumer(), reach.inventory()))
                .toList();
        if (!own.isEmpty()) {
            return own.stream().allMatch(link -> missed(target, link).isPresent())
                    ? missed(target, own.get(0))
                    : Optional.empty();
        }
        if (target.trigger() != null && reach.sends(place)) {
            return Optional.empty();
        }
        if (!links.isEmpty()) {
            return Optional.of("It is in the handler of "
                    + links.stream()
                            .map(link -> nameOf(target, link.consumer()).orElse("another queue"))
                            .distinct()
                            .collect(joining(", "))
                    + ", and " + target.name() + " sends messages only to " + String.join(", ", target.queues()) + ".");
        }
        boolean known =
                reach.inventory().consumers().stream().anyMatch(consumer -> reads(target, consumer, reach.inventory()));
        return Optional.of(
                        "No message of " + target.name()
                                + " comes to this line, as far as the source shows. It needs a target whose message or trigger does.")
                .filter(why -> known && reach.isInFunction(place));
    }

    private static Optional<String> missed(Target target, Reach.Link link) {
        if (!link.fork().isEmpty() && link.fork().stream().noneMatch(effect -> declares(target, effect))) {
            return Optional.of("It is on one of several ways through the handler, and no effect of " + target.name()
                    + " shows that its message takes that way.");
        }
        return link.effects().stream()
                .findFirst()
                .filter(any -> link.effects().stream()
                        .allMatch(effect -> !resourceOf(effect.what()).isEmpty() && !declares(target, effect)))
                .map(call -> "The line's call, " + call.what() + ", is no effect of " + target.name()
                        + ", so nothing counted it.");
    }

    /** The last plain segment of a request's path, since its start may come from a variable. */
    private static String resourceOf(String request) {
        return Stream.of(request.toLowerCase(Locale.ROOT).split("/", -1))
                .skip(1)
                .filter(segment -> segment.matches("[\\w-]+"))
                .reduce("", (earlier, later) -> later);
    }

    /** A consumer whose queue has no name in the source is the target's only if no other could be. */
    private static boolean reads(Target target, Consumer consumer, Inventory inventory) {
        // A job is known by its name, on whichever queue it comes.
        Optional<String> job = Jobs.nameOf(consumer, inventory);
        if (job.isPresent() && !target.message().job().equals(Job.PLAIN)) {
            return job.get().equals(target.message().job().name());
        }
        Predicate<Consumer> named =
                one -> nameOf(target, one).filter(target.queues()::contains).isPresent();
        if (inventory.consumers().stream().anyMatch(named)) {
            return named.test(consumer);
        }
        return inventory.consumers().stream().map(Consumer::place).distinct().count() == 1
                || (nameOf(target, consumer).isEmpty() && startsWith(target, consumer, inventory));
    }

    /** Whether it is the only consumer of the file that the target's command names. */
    private static boolean startsWith(Target target, Consumer consumer, Inventory inventory) {
        String file = consumer.handler().trace().root().place().path();
        return target.programs().stream()
                        .anyMatch(program -> program.run().toString().contains(file))
                && inventory.consumers().stream()
                                .filter(other -> other.handler()
                                        .trace()
                                        .root()
                                        .place()
                                        .path()
                                        .equals(file))
                                .count()
                        == 1;
    }

    private static Optional<String> nameOf(Target target, Consumer consumer) {
        return Optional.ofNullable(target.env().get(consumer.queue().variable()))
                .map(value -> value.text().equals("${queue.url}") ? target.queue() : value.text())
                .or(() -> Optional.of(consumer.queue().text())
                        .filter(any -> consumer.queue().isConstant()));
    }

    /** The control has shown that each of a target's effects happens. */
    private static boolean declares(Target target, dev.ackcheck.scan.inventory.Effect written) {
        String what = written.what().toLowerCase(Locale.ROOT);
        return target.effects().values().stream().anyMatch(effect -> {
            if (effect instanceof Effect.Http call) {
                return !resourceOf(what).isEmpty()
                        && resourceOf(what).equals(resourceOf(call.request().toString()));
            }
            return effect instanceof Effect.Publishes sent
                    ? what.endsWith(" " + sent.destination().toLowerCase(Locale.ROOT))
                    : effect instanceof Effect.Rows rows
                            && List.of(rows.query().toLowerCase(Locale.ROOT).split("\\W+", -1))
                                    .contains(what.substring(what.lastIndexOf(' ') + 1));
        });
    }

    private static Inventory read(Path folder) {
        try {
            return Scan.inventoryOf(folder);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
