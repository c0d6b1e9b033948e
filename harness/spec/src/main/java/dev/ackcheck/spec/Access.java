package dev.ackcheck.spec;

import dev.ackcheck.brokers.spi.BrokerType;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the target comes to its servers.
 *
 * @param tls the keys of those that offer it
 * @param hosts the names that it has fixed in its code
 * @param password of its login at the broker
 * @param mailPort one that it has fixed in its code
 */
public record Access(
        Set<String> tls,
        List<String> hosts,
        String password,
        @Nullable Integer mailPort) {
    private static final Pattern HOST = Pattern.compile("[a-z0-9][a-z0-9._-]{0,252}");

    static Access read(Section root, Stores stores, BrokerType broker) {
        if (!broker.placeholders().contains("broker.password")) {
            root.section("broker").refuse("is only for Kafka's SCRAM", "password");
        }
        List<String> servers = Stream.concat(
                        Stream.of("broker", "http", "smtp"),
                        stores.all().stream().map(Stores.Asked::type))
                .toList();
        return new Access(
                servers.stream()
                        .filter(server -> root.section(server)
                                .optional("tls")
                                .filter(Value::bool)
                                .isPresent())
                        .collect(Collectors.toSet()),
                servers.stream()
                        .flatMap(server -> root.section(server).list("hosts", Access::host).stream())
                        .distinct()
                        .toList(),
                root.section("broker")
                        .optional("password")
                        .map(Placeholders::nonBlankLiteral)
                        .orElse("ackcheck"),
                root.section("smtp").known().optional("listen").map(Value::port).orElse(null));
    }

    private static String host(Value value) {
        String name = value.text().strip().toLowerCase(Locale.ROOT);
        if (!HOST.matcher(name).matches() || name.matches("[\\d.]+")) {
            throw value.invalid("Give a host's name alone, as in api.example.com; its port goes in listen");
        }
        return name;
    }

    List<String> placeholders() {
        return tls.isEmpty() ? List.of() : List.of("tls.ca", "tls.truststore", "tls.truststore-password");
    }
}
