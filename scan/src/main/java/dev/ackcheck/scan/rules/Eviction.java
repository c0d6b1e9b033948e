package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Item;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.project.Entry;
import dev.ackcheck.scan.syntax.Words;
import java.util.stream.Stream;

final class Eviction extends Rule {
    Eviction() {
        super(
                "MQ-8",
                Oracle.V298,
                "Redis reaches its memory limit.",
                "Set maxmemory-policy to noeviction on the Redis that holds the queues.");
    }

    @Override
    public Stream<Finding> check(Inventory inventory) {
        return inventory.facts().config().all().stream()
                .filter(entry -> Words.has(entry.value(), "allkeys-(lru|lfu|random)") && !isCacheOnly(entry))
                .flatMap(entry -> onRedis(inventory).limit(1).map(user -> Finding.at(
                                entry.place(), "The Redis that holds the queues may evict any key.")
                        .and(user.place(), "a user of it")));
    }

    static boolean isCacheOnly(Entry entry) {
        return Words.has(
                Words.split(entry.place().path() + " " + entry.key())
                        .replace("elasticache", "")
                        .replace("elasti cache", ""),
                "\\b(cache|sessions?)\\b");
    }

    static Stream<Item> onRedis(Inventory inventory) {
        return Stream.<Item>concat(
                inventory.consumers().stream()
                        .filter(one -> Words.is(one.broker(), "bullmq|sidekiq|redis-streams")
                                || (one.broker().equals("celery")
                                        && one.settings().containsKey(Key.LEASE))),
                inventory.producers().stream().filter(one -> Words.is(one.broker(), "bullmq|sidekiq|redis-streams")));
    }
}
