package dev.ackcheck.init;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How a program is led to its broker and its stores. */
record Wiring(Service broker, Clues clues, List<AddressProbes.Knock> knocks) {
    static Optional<Wiring> of(Clues clues, List<AddressProbes.Knock> knocks) {
        return Clues.likeliestBroker(
                        Stream.concat(knocks.stream().map(AddressProbes.Knock::service), clues.mentioned().stream()),
                        clues.sources())
                .map(broker -> new Wiring(broker, clues, knocks));
    }

    List<Service> stores() {
        return Stream.of(Service.POSTGRES, Service.REDIS)
                .filter(store -> store != broker
                        && (seen(store) || clues.addressesOf(store).findAny().isPresent()))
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
                                || service == Service.SQS
                                || clues.addressesOf(service).anyMatch(Address::decides)
                        ? Optional.empty()
                        : Optional.of(service.port));
    }
}
