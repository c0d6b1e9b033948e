package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and checks target files. */
public final class TargetReader {

    private final BrokerReader brokers = new BrokerReader();

    /** The JSON Schema of the files that it reads, as maps and lists. */
    public Map<Object, Object> schema() {
        return TargetSchema.of(brokers.topologyKeysByType());
    }

    /**
     * Reads one file.
     *
     * @throws TargetFileException for the first thing that is wrong with it
     */
    public Target read(Path file) {
        Value document = YamlFile.read(file, "run, broker, consumes and effects");
        Section root = document.section();
        // The version goes first: it explains the unknown keys of a newer file.
        root.optional("version").ifPresent(TargetReader::checkVersion);
        root.known();

        Path absolute = file.toAbsolutePath().normalize();
        Target.Broker broker = broker(root);
        Stores stores = StoresReader.read(root);
        Value declared = root.required("effects", "{charge: {http: POST /charges}}");
        Access access = Access.read(root, stores, BrokerReader.typeOf(broker));
        Placeholders process = placeholders(broker, stores, declared).with(access.placeholders());
        Map<String, Template> files = ProcessReader.files(root.section("files"), process);
        Placeholders placeholders = process.withFiles(files.keySet());
        Map<String, Effect> effects = new EffectsReader(stores, placeholders).read(declared);
        Trigger trigger = root.optional("trigger")
                .map(value -> TriggerReader.read(value, placeholders, stores))
                .orElse(null);
        Consumes consumes = consumes(root, broker, effects);
        checkCapture(root, broker, stores, consumes != null && trigger instanceof Trigger.Sql);
        List<Program> programs = new ProgramsReader(placeholders, ProgramsReader.neededBy(consumes, trigger))
                .read(root, trigger instanceof Trigger.Program && consumes == null);
        JavaReader.checkHandlers(root, BrokerReader.typeOf(broker), programs);
        checkPush(root, broker, effects);
        if (consumes != null
                && consumes.queues().size() > 1
                && (stores.cdc() != null || programs.stream().anyMatch(Program::isHandler))) {
            throw root.section("consumes")
                    .get("from")
                    .error(
                            "has several queues, and java.handler and postgres.cdc take one",
                            "Write a target file for each");
        }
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
                programs,
                ProcessReader.env(root.section("env"), placeholders),
                files,
                broker,
                consumes,
                trigger,
                consumes == null ? MessageReader.ofTrigger(root.section("trigger")) : consumes.message(),
                HttpReader.read(root.section("http"), broker, effects.keySet()),
                stores,
                access,
                effects,
                LimitsReader.read(root.section("limits")),
                root.list("oracles", AcceptanceReader::oracle).stream()
                        .distinct()
                        .toList(),
                root.list("accept", entry -> AcceptanceReader.read(entry, effects.keySet())),
                Entries.lines(document));
    }

    private Target.Broker broker(Section root) {
        boolean service = root.optional("trigger").isPresent()
                && root.optional("consumes").isEmpty()
                && !hasEffect(root.section("effects"), "publishes");
        return service && root.optional("broker").isEmpty()
                ? Target.Broker.NONE
                : brokers.read(root.required("broker", "{type: rabbitmq}"));
    }

    private static boolean hasEffect(Section effects, String kind) {
        return effects.map(effect -> effect.section().optional(kind).isPresent())
                .containsValue(true);
    }

    private Placeholders placeholders(Target.Broker broker, Stores stores, Value effects) {
        return Placeholders.PROCESS
                .with(
                        broker.equals(Target.Broker.NONE)
                                ? List.of()
                                : BrokerReader.placeholders(BrokerReader.typeOf(broker)))
                .with(
                        hasEffect(effects.section(), "smtp")
                                ? List.of("smtp.host", "smtp.port", "smtp.tls-port")
                                : List.of())
                .with(StoresReader.placeholders(stores));
    }

    private static void checkCapture(Section root, Target.Broker broker, Stores stores, boolean fed) {
        if (stores.cdc() != null && !(fed && broker.type().equals("kafka"))) {
            throw root.section("postgres")
                    .get("cdc")
                    .error(
                            "needs kafka, consumes and an sql trigger",
                            "Name the topic in consumes.from, and insert a row in trigger.sql");
        }
    }

    private @Nullable Consumes consumes(Section root, Target.Broker broker, Map<String, Effect> effects) {
        Optional<Value> trigger = root.optional("trigger");
        if (trigger.isEmpty() || root.optional("consumes").isPresent()) {
            root.section("trigger").refuse("is taken from consumes.message", "id-format");
            return ConsumesReader.read(
                    root.required("consumes", "{from: orders}"),
                    BrokerReader.typeOf(broker),
                    root.optional("registry").isPresent());
        }
        if (effects.values().stream()
                .noneMatch(effect -> effect instanceof Effect.Publishes || effect instanceof Effect.Http)) {
            throw trigger.get()
                    .error(
                            "has no publishes or http effect to go with it",
                            "Add one under effects, as in queued: {publishes: orders}");
        }
        return null;
    }

    private static void checkVersion(Value version) {
        if (!version.text().strip().equals("1")) {
            throw version.place()
                    .error(
                            "this release does not support version " + quoted(version.text()) + " of the target file",
                            "Use version: 1");
        }
    }

    private static void checkPush(Section root, Target.Broker broker, Map<String, Effect> effects) {
        if (!BrokerReader.typeOf(broker).hasServer()
                && effects.values().stream().anyMatch(Effect.Publishes.class::isInstance)) {
            throw root.get("effects")
                    .error(
                            "has a publishes effect, and " + broker.type() + " has no queue to publish to",
                            "Declare the call as an http effect");
        }
    }
}
