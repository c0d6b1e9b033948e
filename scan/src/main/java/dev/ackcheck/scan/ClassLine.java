package dev.ackcheck.scan;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Item;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.project.Config;
import dev.ackcheck.scan.rules.Rule;
import dev.ackcheck.scan.rules.Rules;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How far one class of defect was looked for.
 *
 * @param status "checked", "not applicable" or "unread"
 */
public record ClassLine(@JsonProperty("class") String defectClass, String status, String detail) {
    static List<ClassLine> of(Inventory inventory, List<Candidate> candidates) {
        return Rules.ALL.stream()
                .map(Rule::defectClass)
                .distinct()
                .map(name -> {
                    long found = candidates.stream()
                            .filter(candidate -> candidate.defectClass().equals(name))
                            .count();
                    String tally = count(found, "candidate");
                    Map.Entry<Long, String> subjects = subjectsOf(name, inventory);
                    boolean settings = Words.is(name, "MQ-(8|10)");
                    if (found > 0 || subjects.getKey() > 0) {
                        return new ClassLine(
                                name,
                                "checked",
                                subjects.getKey() > 0
                                        ? tally + " in " + count(subjects.getKey(), subjects.getValue())
                                        : tally);
                    }
                    return settings
                                    && !(inventory.consumers().isEmpty()
                                            && inventory.producers().isEmpty())
                            ? new ClassLine(name, "unread", "the broker's settings are not in this repository")
                            : new ClassLine(name, "not applicable", "no " + subjects.getValue() + " was found");
                })
                .toList();
    }

    private static Map.Entry<Long, String> subjectsOf(String name, Inventory inventory) {
        Function<Stream<? extends Item>, Long> places =
                items -> items.map(Item::place).distinct().count();
        long brokerFiles = inventory.facts().config().all().stream()
                .filter(
                        entry -> Words.has(
                                entry.plainKey(),
                                "mininsyncreplicas|replicationfactor|uncleanleader|appendonly|maxmemorypolicy|clusterpartitionhandling"))
                .map(entry -> entry.place().path())
                .filter(Config::isDeployed)
                .distinct()
                .count();
        return switch (name) {
            case "MQ-5" ->
                Map.entry(
                        places.apply(inventory.consumers().stream()
                                .filter(one -> one.broker().equals("kafka"))),
                        "Kafka consumer");
            case "MQ-6" ->
                Map.entry(
                        places.apply(inventory.consumers().stream()
                                .filter(one -> !one.broker().equals("kafka")
                                        && one.settings().containsKey(Key.LEASE))),
                        "leased consumer");
            case "MQ-7" -> Map.entry(places.apply(inventory.producers().stream()), "send");
            case "MQ-8" ->
                Map.entry(places.apply(inventory.queues().stream()) + brokerFiles, "declared queue or broker config");
            case "MQ-10" -> Map.entry(brokerFiles, "broker config");
            case "MQ-4", "MQ-11", "DW" ->
                Map.entry(
                        places.apply(Stream.concat(inventory.consumers().stream(), inventory.producers().stream())),
                        "consumer or send");
            case "TD-1" ->
                Map.entry(
                        inventory
                                .steps()
                                .filter(step -> inventory
                                        .effects()
                                        .of(step)
                                        .filter(Effect::isRemote)
                                        .isPresent())
                                .map(Step::place)
                                .distinct()
                                .count(),
                        "outward call");
            default ->
                name.startsWith("MQ")
                        ? Map.entry(places.apply(inventory.consumers().stream()), "consumer")
                        : Map.entry(places.apply(inventory.retries().stream()), "retry layer");
        };
    }

    static String count(long number, String noun) {
        return number + " " + (number == 1 ? noun : noun.replace(" or ", "s and ") + "s");
    }
}
