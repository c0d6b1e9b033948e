package dev.ackcheck.scan;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.Location;
import dev.ackcheck.reports.formats.SarifParts;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Item;
import dev.ackcheck.scan.inventory.Retry;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.rules.Rule;
import dev.ackcheck.scan.rules.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scan, as candidates.json, candidates.sarif and inventory.json. */
public final class ScanFiles {
    private static final int FORMAT = 1;

    private ScanFiles() {}

    public static void write(Scan scan, Path out) throws IOException {
        ObjectNode all = Json.MAPPER.createObjectNode().put("format", FORMAT);
        all.putPOJO("candidates", scan.candidates())
                .putPOJO("silenced", scan.silenced())
                .putPOJO("classes", scan.classes())
                .putPOJO("unread", scan.unread());
        Json.save(all, out.resolve("candidates.json"));
        Json.save(sarif(scan), out.resolve("candidates.sarif"));
        Json.save(inventory(scan), out.resolve("inventory.json"));
    }

    private static ObjectNode sarif(Scan scan) {
        ObjectNode log = SarifParts.log();
        ObjectNode run = (ObjectNode) log.at("/runs/0");
        for (Rule rule : Rules.ALL) {
            ObjectNode described = run.withArray("/tool/driver/rules")
                    .addObject()
                    .put("id", rule.id())
                    .put("name", rule.defectClass() + " " + rule.id());
            described.putObject("shortDescription").put("text", rule.defectClass() + " " + rule.id());
            described.putObject("fullDescription").put("text", SarifParts.plain("Breaks when: " + rule.event()));
            described.putObject("help").put("text", SarifParts.plain(rule.fix()));
            described
                    .putObject("properties")
                    .putArray("tags")
                    .add(rule.defectClass())
                    .add(rule.oracle().toString());
        }
        ArrayNode notes = run.withArray("/invocations/0/toolExecutionNotifications");
        scan.unread().forEach((place, why) -> notes.addObject()
                .put("level", "warning")
                .putObject("message")
                .put("text", SarifParts.plain(place + ": " + why)));
        ArrayNode results = run.putArray("results");
        for (Candidate candidate : scan.candidates()) {
            ObjectNode result = results.addObject()
                    .put("ruleId", candidate.rule())
                    .put("level", candidate.radius().equals("cache") ? "note" : "warning");
            result.putObject("message")
                    .put(
                            "text",
                            SarifParts.plain(candidate.summary() + "\nBreaks when: " + candidate.event()
                                    + (candidate.rests() == null ? "" : "\nDefault: " + candidate.rests())
                                    + "\nSettling test: " + candidate.oracle() + "\nFix: " + candidate.fix()));
            SarifParts.locate(
                    result.putArray("locations").addObject(), Location.parse(candidate.location()), scan.here());
            for (Candidate.Related other : candidate.related()) {
                ObjectNode related = result.withArray("relatedLocations").addObject();
                SarifParts.locate(related, Location.parse(other.location()), scan.here());
                related.putObject("message").put("text", SarifParts.plain(other.note()));
            }
        }
        return log;
    }

    private static ObjectNode inventory(Scan scan) {
        Inventory inventory = scan.inventory();
        ObjectNode all = Json.MAPPER.createObjectNode().put("format", FORMAT);
        Stream<Item> items = Stream.of(inventory.consumers(), inventory.producers(), inventory.retries())
                .flatMap(List::stream);
        all.putPOJO(
                "clients",
                items.filter(item -> !item.client().equals(Retry.BY_HAND))
                        .map(item -> {
                            ObjectNode client = Json.MAPPER.createObjectNode().put("name", item.client());
                            inventory.versionOf(item).ifPresent(version -> client.put("version", version.number())
                                    .put("source", scan.shown(new Location(version.file(), 0))));
                            return client;
                        })
                        .distinct()
                        .toList());
        all.putPOJO(
                "consumers",
                inventory.consumers().stream()
                        .map(consumer -> described(consumer, scan)
                                .put("broker", consumer.broker())
                                .put("queue", nameOf(consumer.queue()))
                                .put("message", consumer.messageType())
                                .putPOJO(
                                        "effects",
                                        consumer.effects().stream()
                                                .map(effect -> Map.entry(
                                                        scan.shown(effect.step().place()), effect.what()))
                                                .distinct()
                                                .toList())
                                .putPOJO("stores", inventory.storesOf(consumer.handler()))
                                .putPOJO(
                                        "variables",
                                        inventory.variablesOf(consumer.anchor().trace())))
                        .distinct()
                        .toList());
        all.putPOJO(
                "producers",
                inventory.producers().stream()
                        .map(producer -> described(producer, scan)
                                .put("broker", producer.broker())
                                .put("queue", nameOf(producer.queue()))
                                .put("message", producer.messageType())
                                .putPOJO(
                                        "stores",
                                        inventory.storesOf(new Span(
                                                producer.step().trace(),
                                                0,
                                                producer.step().trace().steps().size())))
                                .putPOJO(
                                        "variables",
                                        inventory.variablesOf(producer.step().trace())))
                        .distinct()
                        .toList());
        all.putPOJO(
                "queues",
                inventory.queues().stream()
                        .map(queue -> described(queue, scan)
                                .put("broker", queue.broker())
                                .put("name", nameOf(queue.name())))
                        .distinct()
                        .toList());
        all.putPOJO(
                "retries",
                inventory.retries().stream()
                        .map(retry -> described(retry, scan))
                        .distinct()
                        .toList());
        return all;
    }

    /** Null where it cannot be read, and {@code ${NAME}} where only its variable can. */
    private static @Nullable String nameOf(Value queue) {
        return queue.isConstant() ? queue.text() : queue.variable().isEmpty() ? null : "${" + queue.variable() + "}";
    }

    private static ObjectNode described(Item item, Scan scan) {
        ObjectNode node = Json.MAPPER
                .createObjectNode()
                .put("location", scan.shown(item.place()))
                .put("client", item.client());
        ObjectNode options = node.putObject("options");
        item.settings().forEach((key, setting) -> {
            ObjectNode option = options.putObject(
                            key.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                    .put("value", setting.value().isEmpty() ? null : setting.value());
            if (setting.isSet()) {
                option.putPOJO(
                        "sources", setting.sources().stream().map(scan::shown).toList());
            } else if (!setting.basis().isEmpty()) {
                option.put("default", setting.basis());
            }
        });
        return node;
    }
}
