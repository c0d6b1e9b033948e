package dev.ackcheck.brokers.spi;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.check.Mechanism;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** The entries of a broker's advice file and of the common one, the most specific first. */
final class AdviceFiles {
    private static final Set<String> KEYS = Set.of("oracle", "client", "mechanism", "rule", "fix", "also");
    private static final Map<Class<?>, AdviceFiles> READ = new ConcurrentHashMap<>();

    /** An empty list of clients or mechanisms matches all. */
    private record Entry(List<Oracle> oracles, List<String> clients, List<Mechanism> mechanisms, Map<?, ?> fields) {
        boolean matches(Oracle oracle, String client, @Nullable Mechanism mechanism) {
            return oracles.contains(oracle)
                    && (clients.isEmpty() || clients.stream().anyMatch(client::contains))
                    && (mechanisms.isEmpty() || (mechanism != null && mechanisms.contains(mechanism)));
        }
    }

    private final List<Entry> entries;

    private AdviceFiles(Class<?> broker) {
        entries = Stream.concat(read(broker, "advice.yaml"), read(AdviceFiles.class, "common-advice.yaml"))
                .sorted(Comparator.comparing((Entry entry) -> entry.mechanisms().isEmpty())
                        .thenComparing(entry -> entry.clients().isEmpty()))
                .toList();
    }

    static AdviceFiles of(Class<? extends BrokerType> broker) {
        return READ.computeIfAbsent(broker, AdviceFiles::new);
    }

    Advice choose(Oracle oracle, String client, @Nullable Mechanism mechanism) {
        List<Entry> matching = entries.stream()
                .filter(entry -> entry.matches(oracle, client, mechanism))
                .toList();
        // The oracle's alternative is to its own fix, and may not suit a cause that the history shows.
        boolean diagnosed =
                matching.stream().anyMatch(entry -> !entry.mechanisms().isEmpty());
        return new Advice(
                required(matching, "rule", oracle),
                required(matching, "fix", oracle)
                        + first(diagnosed ? List.of() : matching, "also")
                                .map(also -> " " + also)
                                .orElse(""));
    }

    private static String required(List<Entry> matching, String key, Oracle oracle) {
        return first(matching, key)
                .orElseThrow(() -> new IllegalStateException("common-advice.yaml has no " + key + " for " + oracle));
    }

    private static Optional<String> first(List<Entry> matching, String key) {
        return matching.stream().flatMap(entry -> values(entry.fields(), key)).findFirst();
    }

    private static Stream<Entry> read(Class<?> beside, String name) {
        try (InputStream file = beside.getResourceAsStream(name)) {
            if (file == null) {
                return Stream.empty();
            }
            List<?> items = (List<?>) new Load(LoadSettings.builder().build()).loadFromInputStream(file);
            return items.stream().map(item -> entry((Map<?, ?>) item));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Entry entry(Map<?, ?> fields) {
        List<Oracle> oracles = values(fields, "oracle")
                .map(id -> Oracle.named(id).orElseThrow(() -> new IllegalStateException("Advice for no oracle: " + id)))
                .toList();
        if (oracles.isEmpty() || !KEYS.containsAll(fields.keySet())) {
            throw new IllegalStateException("Advice needs an oracle, and may have only " + KEYS + ": " + fields);
        }
        return new Entry(
                oracles,
                values(fields, "client").toList(),
                values(fields, "mechanism").map(Mechanism::valueOf).toList(),
                fields);
    }

    private static Stream<String> values(Map<?, ?> fields, String key) {
        Object value = fields.get(key);
        Stream<?> values = value instanceof List<?> list ? list.stream() : Stream.ofNullable(value);
        return values.map(Object::toString);
    }
}
