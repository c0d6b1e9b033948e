package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
        root.unsupported("java", "processes", "trigger", "postgres", "redis").only(KEYS);

        Path absolute = file.toAbsolutePath().normalize();
        Target.Broker broker = brokers.read(root.required("broker", "{type: rabbitmq}"));
        Map<String, Effect> effects = EffectsReader.read(root.required("effects", "{charge: {http: POST /charges}}"));
        Placeholders process =
                brokers.hasQueueUrls(broker.type()) ? Placeholders.PROCESS.with("queue.url") : Placeholders.PROCESS;
        Map<String, Template> files = ProcessReader.files(root.section("files"), process);
        Placeholders placeholders = process.withFiles(files.keySet());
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
                ProcessReader.command(root.required("run", "node worker.js"), placeholders),
                root.optional("ready").map(ProcessReader::ready).orElse(null),
                ProcessReader.env(root.section("env"), placeholders),
                files,
                broker,
                ConsumesReader.read(
                        root.required("consumes", "{from: orders}"),
                        broker.type(),
                        brokers.hasExchanges(broker.type())),
                HttpReader.read(root.section("http"), broker),
                effects,
                LimitsReader.read(root.section("limits")),
                root.list("accept", entry -> AcceptanceReader.read(entry, effects.keySet())),
                Entries.lines(document));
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
