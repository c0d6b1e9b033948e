package dev.ackcheck.init;

import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A variable that seems to tell a program where a server is, or how to log in there. */
record Address(String variable, Service service, Part part) {
    enum Part {
        JDBC_URL("JDBC.*"),
        URL(".*(URLS?|URI|DSN|ENDPOINT|CONNECTION(_STRING)?)|AWS_ENDPOINT_URL_SQS"),
        HOST(".*HOST(NAME)?"),
        PORT(".*PORT"),
        ADDRESS(".*(BROKERS?|BROKER_LIST|SERVERS?|ADDR|ADDRESS|ADDRESSES|HOSTS)"),
        USER(".*USER(NAME)?"),
        PASSWORD(".*PASS(WORD)?"),
        DATABASE(".*(DATABASE|DB|DB_?NAME)");

        private final String names;

        Part(String names) {
            this.names = names;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** {@code likeliest} stands in where a name says only that it is a broker's. */
    static Optional<Address> of(String variable, String usual, Optional<Service> likeliest, List<Service> mentioned) {
        Optional<Service> service = Service.ALL.stream()
                .filter(known -> (usual.matches(".*:" + known.port() + "\\b.*")
                                && (!known.speaksHttp() || mentioned.contains(known)))
                        || known.hasSchemeOf(usual))
                .findFirst()
                .or(() -> Service.namedIn(variable))
                .or(() -> mentioned.stream()
                        .filter(store -> store.isDatabase() && variable.matches("(DB|DATABASE|JDBC)_.*"))
                        .findFirst())
                .or(() -> Service.namedIn(variable.equals("DATABASE_URL") ? "postgres" : ""))
                .or(() -> likeliest.filter(any -> variable.matches("(.*_)?(BROKERS?|MQ|BOOTSTRAP|SASL)(_.*)?")));
        // KAFKA_DEMO_API=http://... is a service that the program calls.
        return service.filter(found ->
                        found.speaksHttp() || !usual.matches("https?://.*") || usual.contains(":" + found.port()))
                .flatMap(found -> partOf(variable, usual)
                        .filter(part -> part.compareTo(Part.USER) < 0 || found.offers(part.word()))
                        // Only Kafka's clients take a bare host and port, unless the default shows that this one does.
                        .map(part -> part == Part.ADDRESS
                                        && usual.isEmpty()
                                        && !found.scheme().isEmpty()
                                        && !variable.endsWith("ADDR")
                                ? Part.URL
                                : part)
                        .map(part -> new Address(variable, found, part)));
    }

    private static Optional<Part> partOf(String variable, String usual) {
        if (usual.contains("://")) {
            return Optional.of(usual.startsWith("jdbc:") ? Part.JDBC_URL : Part.URL);
        }
        return usual.matches("[\\w.-]+:\\d+(,.*)?")
                ? Optional.of(Part.ADDRESS)
                : Stream.of(Part.values())
                        .filter(part -> variable.matches(part.names))
                        .findFirst();
    }

    /** Whether it alone decides which port the program turns to. */
    boolean decides() {
        return part != Part.HOST && part.compareTo(Part.USER) < 0;
    }

    String valueFor(int port) {
        return switch (part) {
            case JDBC_URL ->
                "jdbc:" + service.scheme().replace("postgres:", "postgresql:") + "127.0.0.1:" + port + "/ackcheck";
            case URL -> service.scheme() + "127.0.0.1:" + port;
            case ADDRESS -> "127.0.0.1:" + port;
            case HOST -> "127.0.0.1";
            case PORT -> Integer.toString(port);
            case USER, PASSWORD, DATABASE -> "ackcheck";
        };
    }

    /** As a target file gives it, where the server stands under this key. */
    String placeholder(String key) {
        return part == Part.ADDRESS && !key.equals("broker")
                ? "${%s.host}:${%s.port}".formatted(key, key)
                : "${" + key + "." + part.word() + "}";
    }
}
