package dev.ackcheck.brokers.sqs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.runtime.spi.Stamp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import software.amazon.awssdk.services.sqs.model.Message;

/** Empties queues, to learn what was in them. */
record Leftovers(Topology topology, Traffic traffic, SqsDriver driver) {
    List<Remnant> collect() {
        traffic.receipts.stillOpen().forEach(driver::release);
        Map<String, QueueState> states = new TreeMap<>();
        driver.queues()
                .names()
                .forEach(queue -> states.put(queue, driver.queues().state(queue)));
        List<Remnant> remains = new ArrayList<>();
        states.forEach((queue, state) -> {
            boolean redriven = states.values().stream().anyMatch(other -> other.redrivesTo(queue));
            Place place = topology.placeOf(queue, !redriven && traffic.polled().contains(queue), redriven);
            // A target may read its own dead letters, and then none remains.
            if (redriven && place == Place.DEAD_LETTER) {
                traffic.receipts.from(queue).forEach(read -> remains.add(new Remnant(read.stamps(), queue, place)));
            }
            driver.queues().suspendRedrive(queue, state);
            List<Message> found = driver.drain(queue);
            found.forEach(message -> remains.add(new Remnant(identify(message), queue, place)));
            // A delayed message cannot be read, so it may be any that is missing.
            for (long unread = state.size() - found.size(); unread > 0; unread--) {
                remains.add(new Remnant(List.of(), queue, place));
            }
        });
        return remains;
    }

    Stream<String> deadLetterQueues() {
        QueueState source = driver.queues().state(topology.source());
        return driver.queues().names().stream()
                .filter(queue -> topology.isDeadLetter(queue) || source.redrivesTo(queue));
    }

    List<Letter> deadLetters() {
        return deadLetterQueues()
                .filter(queue -> !traffic.polled().contains(queue))
                .flatMap(queue -> driver.drain(queue).stream().map(message -> letter(queue, message)))
                .toList();
    }

    /** A redrive keeps the MessageId and the receive count, and has only one reason. */
    private Letter letter(String queue, Message message) {
        Map<String, String> headers = new HashMap<>();
        message.messageAttributes().forEach((name, value) -> headers.put(name, String.valueOf(value.stringValue())));
        if (traffic.receipts.ever(message.messageId())) {
            headers.putAll(message.attributesAsStrings());
            headers.put("redrive.reason", "maxReceiveCount was passed");
        }
        return new Letter(identify(message), queue, new String(message.body().getBytes(UTF_8), ISO_8859_1), headers);
    }

    private List<Stamp> identify(Message message) {
        String attributes = message.messageAttributes().values().stream()
                .map(value -> String.valueOf(value.stringValue()))
                .collect(joining(" "));
        return traffic.identify(message.messageId(), message.body(), attributes);
    }
}
