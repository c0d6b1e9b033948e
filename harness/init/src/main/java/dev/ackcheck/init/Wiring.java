package dev.ackcheck.init;

import static java.util.Objects.requireNonNull;

import java.util.List;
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
                .filter(
                        any -> clues.sources()
                                .mentions(
                                        "(Kafka|Rabbit|Sqs)(Listener|Template)|@Incoming|MessageListenerContainer|spring[.-]cloud[.-]stream"))
                .map(wiring -> new Wiring(wiring.broker, clues, List.of(), true));
    }

    /** Of several databases, the one that it came to, or else names most. */
    List<Service> stores() {
        List<Service> used = Stream.of(
                        knocks.stream().map(AddressProbes.Knock::service),
                        clues.mentioned().stream(),
                        Service.ALL.stream())
                .flatMap(services -> services)
                .distinct()
                .filter(store -> store.isStore() && !store.equals(broker) && uses(store))
                .toList();
        return Stream.concat(
                        used.stream().filter(Service::isDatabase).limit(1),
                        used.stream().filter(store -> !store.isDatabase()))
                .toList();
    }

    /** A pool may connect only with its first message, and so may a registry's client. */
    private boolean uses(Service store) {
        return seen(store)
                || (byFramework
                        && clues.sources()
                                .mentions(requireNonNull(store.store()).drivers()))
                || clues.addressesOf(store).findAny().isPresent()
                || (!byFramework
                        && clues.mentioned().contains(store)
                        && (store.speaksHttp()
                                || !clues.sources().ports(store.scheme()).isEmpty()
                                || clues.sources().urls().anyMatch(store::hasSchemeOf)));
    }

    Stream<Service> servers() {
        return Stream.concat(Stream.of(broker), stores().stream());
    }

    boolean pushed() {
        return broker.equals(Service.PUSH);
    }

    boolean seen(Service service) {
        return knocks.stream().anyMatch(knock -> knock.service().equals(service));
    }

    boolean seen(Address address) {
        return knocks.stream().anyMatch(knock -> address.equals(knock.address()));
    }

    /** The key of the target file that the server stands under. */
    String keyOf(Service service) {
        return service.equals(broker) ? "broker" : service.name();
    }

    /** The harness sets the AWS variables itself. */
    List<Address> addresses() {
        return Stream.concat(
                        knocks.stream().flatMap(knock -> Stream.ofNullable(knock.address())),
                        clues.addresses().stream())
                .filter(address -> address.service().equals(broker) || stores().contains(address.service()))
                .filter(address -> !address.variable().startsWith("AWS_ENDPOINT_URL"))
                .distinct()
                .toList();
    }

    /** The port that it came to, or with no sign of any other way in, the usual one. */
    Optional<Integer> fixedPort(Service service) {
        return knocks.stream()
                .filter(knock -> knock.service().equals(service) && knock.address() == null)
                .map(AddressProbes.Knock::port)
                .findFirst()
                .or(() -> seen(service)
                                || byFramework
                                || (service.speaksHttp() && !service.isStore())
                                || clues.addressesOf(service).anyMatch(Address::decides)
                        ? Optional.empty()
                        : Optional.of(clues.fixedPorts(service).stream()
                                .reduce((usual, written) -> service.isStore() ? written : usual)
                                .orElse(service.port())));
    }
}
