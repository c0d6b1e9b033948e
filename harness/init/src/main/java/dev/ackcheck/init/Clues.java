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
        sources.variables()
                .forEach((name, usual) -> Address.of(name, usual, broker, mentioned.contains(Service.POSTGRES))
                        .filter(address -> !isQueueUrl(name))
                        .ifPresentOrElse(addresses::add, () -> others.put(name, usual)));
        return new Clues(sources, mentioned, addresses, others);
    }

    static boolean isQueueUrl(String variable) {
        return variable.endsWith("QUEUE_URL");
    }

    /** Redis beside another broker is a store, unless it is used as a queue. */
    static Optional<Service> likeliestBroker(Stream<Service> candidates, Sources sources) {
        boolean queues = sources.mentions("bullmq|xreadgroup|StreamListener");
        return candidates
                .filter(service -> service != Service.POSTGRES)
                .min(Comparator.comparing(service -> service == Service.REDIS && !queues));
    }

    Stream<Address> addressesOf(Service service) {
        return addresses.stream().filter(address -> address.service() == service);
    }

    String typeOf(Service broker) {
        return broker == Service.REDIS && sources.mentions("bullmq") ? "bullmq" : broker.type;
    }

    /** Where the program may look for a server of its own accord. */
    List<Integer> fixedPorts(Service service) {
        return Stream.concat(
                        Stream.of(service.port),
                        mentioned.contains(service)
                                ? sources.ports(service.scheme).stream().filter(port -> switch (service) {
                                    case KAFKA -> port % 1000 / 10 == 9;
                                    case SQS -> port == 4566;
                                    default -> true;
                                })
                                : Stream.empty())
                .distinct()
                .toList();
    }
}
