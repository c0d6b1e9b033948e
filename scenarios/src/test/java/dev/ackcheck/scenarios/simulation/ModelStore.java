package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.Marked;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Queried;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Storage.Kept;
import dev.ackcheck.oracles.history.Storage.StoreUsed;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.scenarios.StoreFaults;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** A model's tables and keys, and the connector that reads its changes. */
final class ModelStore implements StoreFaults {
    private static final long POLL_NOTE_INTERVAL = 1000;

    private record CommitHold(BiPredicate<String, List<String>> stops, Hold hold) {}

    private final World world;
    private final VirtualClock clock;
    // By table, whether each message's row is ticked off.
    private final Map<String, Map<String, Boolean>> tables = new HashMap<>();
    private final Map<String, Long> keyExpiries = new LinkedHashMap<>();
    private final List<CommitHold> commitHolds = new ArrayList<>();
    private final List<String> changes = new ArrayList<>();
    private final Map<String, Long> pollsNoted = new HashMap<>();
    private final Set<Event> noted = new HashSet<>();

    ModelStore(World world, VirtualClock clock) {
        this.world = world;
        this.clock = clock;
    }

    /** An effect's table bears its name. */
    void commit(Request request, List<String> others) {
        List<String> written =
                Stream.concat(Stream.of(request.name), others.stream()).toList();
        clock.record(new EffectArrived(request.instance(), request.message(), request.name));
        unlessHeld(
                request,
                written,
                () -> world.gates.pass(request, () -> {
                    written.forEach(table -> store(table, request.message()));
                    world.sinks.apply(request);
                }));
    }

    void insert(Request request, String table) {
        unlessHeld(request, List.of(table), () -> world.gates.passStep(request, () -> store(table, request.message())));
    }

    void tickOff(Request request, String table) {
        noteOnce(new Marked(table));
        unlessHeld(
                request,
                List.of(table),
                () -> world.gates.passStep(request, () -> rows(table).put(request.message(), true)));
    }

    private void unlessHeld(Request request, List<String> written, Runnable commit) {
        noteOnce(new Queried(request.instance()));
        commitHolds.stream()
                .filter(placed -> placed.hold().active() && placed.stops().test(request.message(), written))
                .findFirst()
                .ifPresentOrElse(
                        placed -> {
                            clock.record(new CommitHeld(request.instance()));
                            request.waitFor(placed.hold(), commit, () -> {});
                        },
                        commit);
    }

    private void store(String table, String message) {
        rows(table).putIfAbsent(message, false);
        noteOnce(new Stored(message, table));
    }

    private Map<String, Boolean> rows(String table) {
        return tables.computeIfAbsent(table, name -> new LinkedHashMap<>());
    }

    boolean has(String table, String message) {
        return rows(table).containsKey(message);
    }

    List<String> poll(Instance instance, String table) {
        noteOnce(new Queried(instance.number));
        if (clock.millis() - pollsNoted.getOrDefault(table, -POLL_NOTE_INTERVAL) >= POLL_NOTE_INTERVAL) {
            pollsNoted.put(table, clock.millis());
            clock.record(new Polled(table, false));
        }
        return rows(table).entrySet().stream()
                .filter(row -> !row.getValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    void claimKey(Request request, long life) {
        noteOnce(new StoreUsed("redis"));
        world.gates.passStep(request, () -> {
            if (keyExpiries.getOrDefault(request.message(), 0L) > clock.millis()) {
                request.answer(Step.Result.ERROR);
            } else {
                keyExpiries.put(request.message(), clock.millis() + life);
            }
        });
    }

    Stream<Kept> keys() {
        return keyExpiries.entrySet().stream()
                .filter(key -> key.getValue() > clock.millis())
                .map(key -> new Kept(key.getKey(), "redis", "the Redis key seen:" + key.getKey()));
    }

    void noteOnce(Event event) {
        if (noted.add(event)) {
            clock.record(event);
        }
    }

    void change(String message) {
        changes.add(message);
        capture(message, false);
    }

    private void capture(String message, boolean deletion) {
        world.broker.offer(new ModelBroker.Copy(message, 0, deletion));
    }

    @Override
    public Hold holdCommitsOf(String message, List<String> held) {
        return holdCommits((writer, written) -> writer.equals(message) && !Collections.disjoint(written, held));
    }

    @Override
    public Hold holdAllCommits() {
        return holdCommits((writer, written) -> true);
    }

    private Hold holdCommits(BiPredicate<String, List<String>> stops) {
        Hold hold = new Hold();
        commitHolds.add(new CommitHold(stops, hold));
        return hold;
    }

    @Override
    public void watchAfresh() {
        pollsNoted.clear();
        noted.removeIf(Queried.class::isInstance);
    }

    @Override
    public boolean lockAwaited() {
        return false;
    }

    @Override
    public void failCommit(String message, String effect) {
        world.gates.failOnce(List.of(message), effect);
    }

    /** Only a captured table is deleted from, since no model's inbox has a ttl. */
    @Override
    public boolean deleteRows(String message, List<String> from) {
        capture(message, true);
        return changes.remove(message);
    }

    @Override
    public void crashConnector() {
        snapshotAgain();
    }

    @Override
    public void snapshotAgain() {
        changes.forEach(message -> capture(message, false));
    }

    @Override
    public void updateRows(String message, List<String> tables) {
        throw new UnsupportedOperationException("The model has no columns.");
    }

    @Override
    public void findPlaceholders() {
        throw new UnsupportedOperationException("The model has no columns.");
    }
}
