package dev.ackcheck.init;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a program is led to its broker and its stores.
 *
 * @param byFramework whether it takes their addresses from the properties that {@code java} sets
 */
record Wiring(Service broker, Clues clues, List<AddressProbes.Knock> knocks, boolean byFramework) {
    static Optional<Wiring> of(Clues clues, List<AddressProbes.Knock> knocks) {
        return Clues.likeliestBroker(
                        Stream.concat(knocks.stream().map(AddressProbes.Knock::service), clues.mentioned().stream()),
                        clues.sources())
                .map(broker -> new Wiring(broker, clues, knocks, false));
    }

    /** A JVM takes seconds to start and gives up at its first silent server, so its config is believed. */
    static Optional<Wiring> ofFramework(Clues clues) {
        return of(clues, List.of())
                .filter(any ->
                        clues.sources().mentions("spring-boot|springframework\\.boot|io\\.quarkus|io\\.micronaut"))
                .filter(any -> clues.sources()
                        .mentions("(Kafka|Rabbit|Sqs)(Listener|Template)|@Incoming|spring[.-]cloud[.-]stream"))
                .map(wiring -> new Wiring(wiring.broker, clues, List.of(), true));
    }

    List<Service> stores() {
        return Stream.of(Service.POSTGRES, Service.REDIS)
                .filter(store -> store != broker
                        && (seen(store)
                                || (byFramework
                                        && clues.sources()
                                                .mentions(
                                                        store == Service.POSTGRES
                                                                ? "(jdbc|r2dbc):postgresql|org\\.postgresql|-postgresql|-pg-client"
                                                                : "data-redis|redis-client|redis-lettuce"))
                                || clues.addressesOf(store).findAny().isPresent()))
                .toList();
    }

    boolean seen(Service service) {
        return knocks.stream().anyMatch(knock -> knock.service() == service);
    }

    boolean seen(Address address) {
        return knocks.stream().anyMatch(knock -> address.equals(knock.address()));
    }

    /** The key of the target file that the server stands under. */
    String keyOf(Service service) {
        return service == broker ? "broker" : service.name().toLowerCase(Locale.ROOT);
    }

    /** The harness sets the AWS variables itself. */
    List<Address> addresses() {
        return Stream.concat(
                        knocks.stream().flatMap(knock -> Stream.ofNullable(knock.address())),
                        clues.addresses().stream())
                .filter(address -> address.service() == broker || stores().contains(address.service()))
                .filter(address -> !address.variable().startsWith("AWS_ENDPOINT_URL"))
                .distinct()
                .toList();
    }

    /** The port that it came to, or with no sign of any other way in, the usual one. */
    Optional<Integer> fixedPort(Service service) {
        return knocks.stream()
                .filter(knock -> knock.service() == service && knock.address() == null)
                .map(AddressProbes.Knock::port)
                .findFirst()
                .or(() -> seen(service)
                                || byFramework
                                || service == Service.SQS
                                || clues.addressesOf(service).anyMatch(Address::decides)
                        ? Optional.empty()
                        : Optional.of(service.port));
    }
}
