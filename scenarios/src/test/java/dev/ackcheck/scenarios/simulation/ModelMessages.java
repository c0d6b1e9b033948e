package dev.ackcheck.scenarios.simulation;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.scenarios.OddMessages;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Makes the ids of a trial's messages, and knows what a model would find in each. */
final class ModelMessages implements OddMessages {
    private static final long USUAL_DEADLINE = Duration.ofHours(1).toMillis();

    final Set<String> malformed = new HashSet<>();
    final Set<String> extended = new HashSet<>();
    private final Map<String, Role> roles = new HashMap<>();
    private final Map<String, Integer> copies = new HashMap<>();
    private final Map<String, Long> deadlines = new HashMap<>();

    String wellFormed(Role role) {
        String message = "m" + (roles.size() + 1);
        roles.put(message, role);
        return message;
    }

    Role roleOf(String message) {
        return requireNonNull(roles.get(message));
    }

    int nextCopy(String message) {
        return copies.merge(message, 1, Integer::sum);
    }

    String dueBy(long deadline) {
        String message = wellFormed(Role.SUBJECT);
        deadlines.put(message, deadline);
        return message;
    }

    long deadlineOf(String message) {
        return deadlines.getOrDefault(message, USUAL_DEADLINE);
    }

    private String poison(Set<String> kind) {
        String message = wellFormed(Role.POISON);
        kind.add(message);
        return message;
    }

    @Override
    public String malformed(Damage damage) {
        return poison(malformed);
    }

    @Override
    public String extended() {
        return poison(extended);
    }

    @Override
    public List<String> versions(Role role, int count) {
        return Stream.generate(() -> wellFormed(role)).limit(count).toList();
    }

    @Override
    public String update(String message) {
        return wellFormed(Role.SUBJECT);
    }

    @Override
    public String declaredPoison(int index) {
        throw new UnsupportedOperationException("No model declares a poison.");
    }

    @Override
    public String slow(Duration work) {
        throw new UnsupportedOperationException("No model declares a slow message.");
    }
}
