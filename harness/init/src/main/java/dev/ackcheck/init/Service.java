package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.runtime.spi.Signs;
import dev.ackcheck.stores.spi.DatabaseType;
import dev.ackcheck.stores.spi.StoreType;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of server that a program may look for, as the brokers and stores describe it.
 *
 * @param brokers those that run on it
 */
record Service(
        Signs signs, List<BrokerType> brokers, @Nullable StoreType store) {
    /** Those that have a server of their own, brokers first. */
    static final List<Service> ALL = Stream.concat(
                    BrokerType.installed().values().stream().map(BrokerType::signs),
                    StoreType.installed().values().stream().map(StoreType::signs))
            .filter(signs -> !signs.server().isEmpty())
            .collect(Collectors.toMap(Signs::server, Service::of, (first, same) -> first, LinkedHashMap::new))
            .values()
            .stream()
            .sorted(Comparator.comparing(Service::isStore))
            .toList();

    /** Where the program is sent its messages, and connects to nothing. */
    static final Service PUSH = of(Signs.ofLibrary(""));

    private static Service of(Signs signs) {
        return new Service(
                signs,
                BrokerType.installed().values().stream()
                        .filter(type -> type.signs().server().equals(signs.server()))
                        .toList(),
                StoreType.installed().values().stream()
                        .filter(type -> type.signs().server().equals(signs.server()))
                        .findFirst()
                        .orElse(null));
    }

    static Optional<Service> namedIn(String variable) {
        return ALL.stream()
                .filter(service -> Pattern.compile(service.signs.words(), Pattern.CASE_INSENSITIVE)
                        .matcher(variable)
                        .find())
                // KAFKA_SCHEMA_REGISTRY_URL is the registry's.
                .min(Comparator.comparing(service -> !service.isStore()));
    }

    String name() {
        return signs.server();
    }

    String scheme() {
        return signs.scheme();
    }

    int port() {
        return signs.port();
    }

    boolean speaksHttp() {
        return scheme().equals("http://");
    }

    /** Also in its forms for TLS, JDBC and a driver, such as amqps, jdbc:postgresql and mysql+pymysql. */
    boolean hasSchemeOf(String url) {
        return !speaksHttp()
                && !scheme().isEmpty()
                && url.matches("(jdbc:)?" + scheme().replace("://", "[\\w+]*://.*"));
    }

    boolean isStore() {
        return store != null;
    }

    boolean isDatabase() {
        return store instanceof DatabaseType;
    }

    boolean takesSql() {
        return store instanceof DatabaseType database && database.takesSql();
    }

    /** Whether it has a placeholder that ends so. */
    boolean offers(String part) {
        return Stream.concat(
                        brokers.stream().map(BrokerType::placeholders),
                        Stream.ofNullable(store).map(StoreType::placeholders))
                .flatMap(List::stream)
                .anyMatch(name -> name.endsWith(part));
    }

    /** What gives it away in sources. */
    Pattern sign() {
        return Pattern.compile(
                Stream.concat(Stream.of(signs.words()), brokers.stream().map(type -> type.signs()
                                .library()))
                        .filter(part -> !part.isEmpty())
                        .collect(joining("|")),
                Pattern.CASE_INSENSITIVE);
    }

    Stream<String> conventions() {
        return signs.variables().stream();
    }

    /** The broker on it whose library the sources name. */
    Optional<BrokerType> usedAs(Sources sources) {
        return brokers.stream()
                .filter(type -> !type.signs().library().isEmpty()
                        && sources.mentions(type.signs().library()))
                .findFirst();
    }

    /** The one that is the server's own, and no library's. */
    BrokerType plainest() {
        return brokers.stream()
                .filter(type -> type.name().startsWith(name()))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return name().toUpperCase(Locale.ROOT);
    }
}
