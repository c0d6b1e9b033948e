package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and checks target files. */
public final class TargetReader {
    private static final List<String> KEYS = List.of(
            "version",
            "name",
            "sources",
            "source",
            "critical",
            "build",
            "setup",
            "run",
            "ready",
            "env",
            "files",
            "broker",
            "consumes",
            "trigger",
            "http",
            "effects",
            "limits",
            "accept");

    private final BrokerReader brokers;

    /** Takes each valid {@code broker.type}, with the keys that an entry of its topology may have. */
    public TargetReader(Map<String, Set<String>> topologyKeysByBrokerType) {
        this.brokers = new BrokerReader(topologyKeysByBrokerType);
    }

    /**
     * Reads one file.
     *
     * @throws TargetFileException for the first thing that is wrong with it
     */
    public Target read(Path file) {
        Value document = YamlFile.read(file);
        Section root = document.section();
        // The version goes first: it explains the unknown keys of a newer file.
        root.optional("version").ifPresent(TargetReader::checkVersion);
        root.unsupported("java", "processes", "postgres", "redis").only(KEYS);

        Path absolute = file.toAbsolutePath().normalize();
        Target.Broker broker = brokers.read(root.required("broker", "{type: rabbitmq}"));
        Map<String, Effect> effects = EffectsReader.read(root.required("effects", "{charge: {http: POST /charges}}"));
        Placeholders process = brokers.hasQueueUrls(broker.type())
                ? Placeholders.PROCESS.with(Set.of("queue.url"))
                : Placeholders.PROCESS;
        Map<String, Template> files = ProcessReader.files(root.section("files"), process);
        Placeholders placeholders = process.withFiles(files.keySet());
        Trigger trigger = root.optional("trigger")
                .map(value -> TriggerReader.read(value, placeholders))
                .orElse(null);
        Consumes consumes = consumes(root, broker, effects);
        Command run = trigger instanceof Trigger.Program
                        && consumes == null
                        && root.optional("run").isEmpty()
                ? null
                : ProcessReader.command(root.required("run", "node worker.js"), placeholders);
        return new Target(
                absolute,
                root.optional("name").map(Names::explicit).orElseGet(() -> Names.defaultFor(absolute)),
                root.list("sources", Value::nonBlank),
                root.optional("source").map(Value::nonBlank).orElse(null),
                root.optional("critical").map(Value::bool).orElse(false),
                root.optional("build")
                        .map(build -> ProcessReader.command(build, Placeholders.NONE))
                        .orElse(null),
                root.optional("setup")
                        .map(setup -> ProcessReader.command(setup, placeholders))
                        .orElse(null),
                run,
                root.optional("ready").map(ProcessReader::ready).orElse(null),
                ProcessReader.env(root.section("env"), placeholders),
                files,
                broker,
                consumes,
                trigger,
                consumes == null ? MessageReader.ofTrigger(root.section("trigger")) : consumes.message(),
                HttpReader.read(root.section("http"), broker),
                effects,
                LimitsReader.read(root.section("limits")),
                root.list("accept", entry -> AcceptanceReader.read(entry, effects.keySet())),
                Entries.lines(document));
    }

    private @Nullable Consumes consumes(Section root, Target.Broker broker, Map<String, Effect> effects) {
        Optional<Value> trigger = root.optional("trigger");
        if (trigger.isEmpty() || root.optional("consumes").isPresent()) {
            root.section("trigger").refuse("is taken from consumes.message", "id-format");
            return ConsumesReader.read(
                    root.required("consumes", "{from: orders}"), broker.type(), brokers.hasExchanges(broker.type()));
        }
        if (effects.values().stream().noneMatch(Effect.Publishes.class::isInstance)) {
            throw trigger.get()
                    .error(
                            "has no publishes effect to go with it",
                            "Add one under effects, as in queued: {publishes: orders}");
        }
        return null;
    }

    private static void checkVersion(Value version) {
        if (!version.text().strip().equals("1")) {
            throw version.place()
                    .error(
                            Wording.unsupported("version " + quoted(version.text()) + " of the target file"),
                            "Use version: 1");
        }
    }
}
