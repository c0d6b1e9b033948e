package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.reports.Json;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.payload.Expected;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.project.Version;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.stores.spi.Codec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the scanner and the sources' text say of the program in one folder. */
final class Codebase {
    private static final Pattern OWN_SETTINGS =
            Pattern.compile("(spring|management|springdoc|logging|quarkus|micronaut|mp|eureka|info|otel)\\..*");

    private static final String NOT_ITS_OWN = "(.*/)?(node_modules|\\.?venv|target|build|dist|tests?)/.*";
    private static final int DEEPEST_SCHEMA = 6;

    final Path folder;
    final Clues clues;
    private final Path root;
    private final Inventory inventory;
    private final Optional<Version> amqplib;
    private final List<Consumer> consumers;

    /** The inventory is of the root, which holds the folder and perhaps the types that it shares with others. */
    Codebase(Path root, Inventory inventory, Path folder, List<String> command) throws IOException {
        this.root = root;
        this.folder = folder;
        this.inventory = inventory;
        String line = String.join(" ", command);
        amqplib = inventory
                .facts()
                .version(root.relativize(folder.resolve("package.json")).toString(), "amqplib");
        consumers = inventory.consumers().stream()
                .filter(consumer -> root.resolve(consumer.place().path()).startsWith(folder))
                .sorted(Comparator.comparing((Consumer consumer) ->
                                !Offers.names(line, consumer.place().path()))
                        .thenComparing(consumer ->
                                Topology.namesDeadLetters(consumer.queue().text()))
                        .thenComparing(Consumer::radius))
                .toList();
        // A JVM framework lets a variable of a property's name replace it.
        String addresses = inventory.facts().config().all().stream()
                .filter(entry -> root.resolve(entry.place().path()).startsWith(folder)
                        && entry.place().path().matches(".*resources/application\\.\\w+"))
                .filter(entry -> entry.value().matches("https?://.*")
                        && (!OWN_SETTINGS.matcher(entry.key()).matches()
                                || entry.key().contains("rest-client")))
                .map(entry -> entry.key().replaceAll("\\W", "_").toUpperCase(Locale.ROOT) + "=" + entry.value())
                .collect(joining("\n"));
        clues = Clues.in(new Sources(
                Stream.concat(Stream.of(line, addresses), SourceFiles.in(folder).stream())
                        .toList(),
                SourceFiles.exampleIn(folder)));
    }

    String likeliestQueue() {
        return consumers.stream()
                .filter(consumer -> consumer.queue().isConstant())
                // An SQS listener may name its queue by the URL.
                .map(consumer -> consumer.queue().text().replaceFirst("^https?://.*/", ""))
                .filter(name -> name.matches("[\\w.-]+"))
                .findFirst()
                .or(clues.sources()::queue)
                .orElse("orders");
    }

    /** RabbitMQ 4.1 and later refuse the small frames that amqplib asked for before 0.10.7. */
    Optional<String> brokerVersion(Service broker) {
        return amqplib.filter(locked ->
                        broker.name().equals("rabbitmq") && locked.number().matches("0\\.(\\d(\\..*)?|10\\.[0-6])"))
                .map(any -> "3.13.7");
    }

    Expected expectedOn(String queue) {
        return consumerOf(queue)
                .map(consumer -> Expected.of(consumer, inventory))
                .orElseGet(this::expectedByListeners);
    }

    private Expected expectedByListeners() {
        Repository repository = inventory.facts().repository();
        return Expected.ofListeners(
                Programs.unfollowed(repository)
                        .filter(file -> root.resolve(file).startsWith(folder))
                        .toList(),
                repository);
    }

    /** From the program's folder. */
    Optional<String> placeOf(String queue) {
        return consumerOf(queue)
                .map(Consumer::place)
                .map(place -> folder.relativize(root.resolve(place.path())) + ":" + place.line());
    }

    private Optional<Consumer> consumerOf(String queue) {
        return consumers.stream()
                .filter(consumer -> !consumer.queue().isConstant()
                        || consumer.queue().text().equals(queue)
                        || consumers.size() == 1
                        || Expected.of(consumer, inventory).job() != null)
                .min(Comparator.comparing(consumer -> !consumer.queue().text().equals(queue)));
    }

    /** Gives a message the schema file whose name is likest the queue's, and a body that fits it. */
    void describe(Message message, String queue, Codec.Type registry) {
        String stem = queue.toLowerCase(Locale.ROOT).replaceAll("[^a-z]|s$", "");
        try (Stream<Path> files = Files.walk(folder, DEEPEST_SCHEMA)) {
            Optional<String> file = files.map(found -> folder.relativize(found).toString())
                    .filter(name -> name.matches(registry.schemaFiles()) && !name.matches(NOT_ITS_OWN))
                    .min(Comparator.comparing((String name) -> !Repository.stemOf(name)
                                    .toLowerCase(Locale.ROOT)
                                    .replaceAll("[^a-z]", "")
                                    .contains(stem))
                            .thenComparing(String::length)
                            .thenComparing(Comparator.naturalOrder()));
            if (file.isPresent()) {
                String json = registry.sampleOf(folder.resolve(file.get()));
                message.follow(
                        file.get(),
                        Sample.of(Json.MAPPER.readTree(json))
                                .orElse(new Sample(Draft.literal(json), Consumes.IdFormat.TOKEN)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A file of SQL that makes its tables, or the folder of migrations that it is in. Only one that is plainly named so is taken before the program asks for a table. */
    Optional<String> schema(boolean missed) throws IOException {
        try (Stream<Path> files = Files.walk(folder, missed ? DEEPEST_SCHEMA : 1)) {
            return files.map(file -> folder.relativize(file).toString())
                    .filter(name ->
                            missed ? name.endsWith(".sql") && !name.matches(NOT_ITS_OWN) : name.equals("schema.sql"))
                    .filter(name -> !missed
                            || Launches.text(folder.resolve(name))
                                    .toLowerCase(Locale.ROOT)
                                    .contains("create table"))
                    .sorted()
                    .findFirst()
                    .map(name -> name.replaceFirst("^((?:.*/)?(?:migrations?|drizzle))/[^/]+(/[^/]+)?$", "$1"));
        }
    }
}
