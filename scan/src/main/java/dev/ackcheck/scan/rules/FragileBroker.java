package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.project.Config;
import dev.ackcheck.scan.project.Entry;
import dev.ackcheck.scan.syntax.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

final class FragileBroker extends Rule {
    private record Flaw(String key, String value, String summary) {}

    private static final List<Flaw> KAFKA = List.of(
            new Flaw(
                    ".*uncleanleaderelection(enable)?",
                    "true",
                    "A replica that lacks acknowledged records may become the leader."),
            new Flaw(".*mininsyncreplicas", "1", "With one replica in sync, acks=all waits for one broker."),
            new Flaw(
                    "(?!.*(offsets|transaction|status|config)(topic|statelog|storage)).*replicationfactor|spec(topic)?replicas",
                    "1",
                    "Each record is on one broker only."),
            new Flaw(
                    "(.*kafka|.*rabbitmq).*(persistenceenabled|storagetype)",
                    "false|ephemeral",
                    "The broker's storage ends with its pod."));
    private static final List<Flaw> REDIS = List.of(
            new Flaw(".*appendonly", "no", "Redis keeps no log, so a restart loses the jobs since its last snapshot."));
    private static final List<Flaw> RABBIT = List.of(new Flaw(
            ".*clusterpartitionhandling",
            "ignore|autoheal",
            "Both sides of a partition take messages, and one side's are dropped."));

    FragileBroker() {
        super(
                "MQ-10",
                Oracle.DURABILITY,
                "A broker restarts, fails or is cut off.",
                "Keep each message on disk and on a majority: three replicas with two in sync, no unclean election, appendonly on.");
    }

    @Override
    public Stream<Finding> check(Inventory inventory) {
        List<Entry> entries = inventory.facts().config().all();
        List<Flaw> flaws = Stream.of(
                        KAFKA, RABBIT, Eviction.onRedis(inventory).findAny().isPresent() ? REDIS : List.<Flaw>of())
                .flatMap(List::stream)
                .toList();
        Stream<Finding> inConfig = entries.stream()
                .filter(entry -> Config.isDeployed(entry.place().path()) && !Eviction.isCacheOnly(entry))
                .filter(entry -> !entry.leaf().equals("replicas")
                        || entries.stream()
                                .anyMatch(kind ->
                                        kind.isBeside(entry, 2) && kind.value().equals("KafkaTopic")))
                .flatMap(entry -> flaws.stream()
                        .filter(flaw -> (Words.is(entry.plainKey(), flaw.key())
                                        && Words.is(entry.value().toLowerCase(Locale.ROOT), flaw.value()))
                                || (REDIS.contains(flaw) && entry.value().contains("--appendonly no")))
                        .map(flaw -> Finding.at(entry.place(), flaw.summary())
                                .causedBy(entry.place().path() + flaw.key())));
        return inConfig.sorted(Comparator.comparingInt(found -> found.place().line()));
    }
}
