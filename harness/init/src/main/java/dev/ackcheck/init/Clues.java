package dev.ackcheck.init;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A project's variables, sorted by what they seem to be for. */
record Clues(Sources sources, List<Service> mentioned, List<Address> addresses, Map<String, String> others) {
    static Clues in(Sources sources) {
        List<Service> mentioned = sources.services();
        Optional<Service> broker = likeliestBroker(mentioned.stream(), sources);
        List<Address> addresses = new ArrayList<>();
        Map<String, String> others = new TreeMap<>();
        sources.variables().forEach((name, usual) -> Address.of(name, usual, broker, mentioned)
                .filter(address -> !isQueueUrl(name))
                .ifPresentOrElse(addresses::add, () -> others.put(name, usual)));
        return new Clues(sources, mentioned, addresses, others);
    }

    static boolean isQueueUrl(String variable) {
        return variable.endsWith("QUEUE_URL");
    }

    /** A server that can be a store is one beside any other broker, unless a library uses it as a queue. */
    static Optional<Service> likeliestBroker(Stream<Service> candidates, Sources sources) {
        return Stream.concat(
                        candidates.filter(service -> !service.brokers().isEmpty()),
                        Stream.of(Service.PUSH)
                                .filter(push -> push.usedAs(sources).isPresent()))
                .min(Comparator.comparing(
                        service -> service.isStore() && service.usedAs(sources).isEmpty()));
    }

    Stream<Address> addressesOf(Service service) {
        return addresses.stream().filter(address -> address.service().equals(service));
    }

    String typeOf(Service broker) {
        return broker.usedAs(sources).orElseGet(broker::plainest).name();
    }

    /** Where the program may look for a server of its own accord. */
    List<Integer> fixedPorts(Service service) {
        boolean named = mentioned.contains(service);
        Stream<Integer> written = sources.ports(service.scheme()).stream()
                // A port with no scheme, or with http, could be anything's.
                .filter(port -> service.scheme().isEmpty()
                        ? port % 1000 / 10 == 9
                        : !service.speaksHttp() || (port == 4566 && !service.isStore()));
        return Stream.concat(
                        Stream.of(service.port()).filter(usual -> named || !service.speaksHttp()),
                        written.filter(any -> named))
                .distinct()
                .toList();
    }
}
