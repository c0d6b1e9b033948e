package dev.ackcheck.brokers.bullmq;

import dev.ackcheck.brokers.resp.Keyspace;
import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads from the server where messages are: in queues, and in any other key that a target could park one in. */
record Inventory(Wire wire, Queues queues, Jobs jobs, Deliveries deliveries, JobStore store, Keyspace keyspace) {
    private static final String FAILED = "failed";
    private static final List<String> KEPT =
            Stream.concat(JobStore.UNFINISHED.stream(), Stream.of(FAILED)).toList();
    private static final Pattern BOOKKEEPING = Pattern.compile(
            "(" + String.join("|", KEPT) + "|completed|stalled|stalled-check|events|meta|id|pc|marker|limiter)"
                    + "|(repeat|metrics|de)(:.*)?|.*:(lock|logs|dependencies|processed|failed|unsuccessful)");

    long backlog() {
        return store.slots(queues.feeding(), JobStore.UNFINISHED).size();
    }

    /** With those that a worker took, since they may have been removed already. */
    List<Arrival> arrivals(String output) {
        Map<String, Arrival> arrivals = new LinkedHashMap<>();
        queues.named(output).stream()
                .flatMap(queue -> Stream.concat(deliveries.from(queue).stream(), store.jobsOf(queue).stream()))
                .filter(job -> !jobs.wasSent(job))
                .forEach(job -> arrivals.putIfAbsent(
                        job.identity(),
                        new Arrival(job.identity(), job.body(), Map.of("name", job.name(), "jobId", job.id()))));
        return List.copyOf(arrivals.values());
    }

    List<Remnant> remains() {
        Set<Queue> all = new LinkedHashSet<>(queues.all());
        all.addAll(store.opened());
        Map<String, StoredJob> stored = new HashMap<>();
        all.forEach(queue -> store.jobsOf(queue).forEach(job -> stored.put(queue.key(job.id()), job)));
        List<JobStore.Slot> slots = store.slots(all, KEPT);
        checkReleasesWereSeen(slots);
        List<Remnant> remains = new ArrayList<>();
        for (JobStore.Slot slot : slots) {
            StoredJob job = stored.get(slot.key());
            // An id whose job was evicted holds no message.
            if (job != null) {
                remains.add(remnant(slot, jobs.identify(job)));
            }
        }
        remains.addAll(keyspace.keys()
                .search(key ->
                        key.inFirstDatabase() && (stored.containsKey(key.name()) || isBookkeeping(key.name(), all))
                                ? List.of()
                                : keyspace.parkedIn(key, jobs::namedIn)));
        return remains;
    }

    /** The failed set, and any queue with a dead letter's name. */
    List<Letter> deadLetters() {
        List<Letter> letters = new ArrayList<>();
        failed().forEach(job -> {
            Map<String, String> fields = store.hashOf(job.queue().key(job.id())).fields();
            fields.keySet().retainAll(Set.of("failedReason", "atm", "attemptsMade"));
            // Newer versions shorten the name.
            Optional.ofNullable(fields.remove("atm")).ifPresent(count -> fields.put("attemptsMade", count));
            letters.add(new Letter(
                    jobs.identify(job), "the failed jobs of " + job.queue().name(), job.body(), fields));
        });
        queues.all().stream()
                .filter(queue -> keyspace.topology().isDeadLetter(queue.name()))
                .flatMap(queue -> store.jobsOf(queue).stream())
                .forEach(job ->
                        letters.add(new Letter(jobs.identify(job), job.queue().name(), job.body(), Map.of())));
        return letters;
    }

    List<StoredJob> failed() {
        return store.slots(queues.feeding(), List.of(FAILED)).stream()
                .map(slot -> StoredJob.of(slot.queue(), slot.id(), store.hashOf(slot.key())))
                .toList();
    }

    private Remnant remnant(JobStore.Slot slot, List<Stamp> stamps) {
        String name = slot.queue().name();
        return slot.state().equals(FAILED)
                ? new Remnant(stamps, "the failed jobs of " + name, Place.DEAD_LETTER)
                : new Remnant(stamps, name, keyspace.topology().placeOf(name, queues.isRead(slot.queue()), false));
    }

    private static boolean isBookkeeping(String key, Set<Queue> all) {
        return all.stream()
                .anyMatch(queue -> key.startsWith(queue.base())
                        && BOOKKEEPING
                                .matcher(key.substring(queue.base().length()))
                                .matches());
    }

    private void checkReleasesWereSeen(List<JobStore.Slot> slots) {
        if (!slots.stream().map(JobStore.Slot::key).collect(Collectors.toSet()).containsAll(deliveries.unreleased())) {
            wire.saw(new Spoiled(
                    Cause.TAP_FAILED,
                    "A job left its queue though the tap saw no worker complete or fail it, as by remove(), obliterate()"
                            + " or a script of the target's own. Turn that off for this run."));
        }
    }
}
