package dev.ackcheck.brokers.bullmq;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Knows which message each job is, with nothing added to the job. */
final class Jobs {
    private final Wire wire;
    private final Producer producer;
    private final Map<String, Stamp> sent = new HashMap<>();

    Jobs(Wire wire, Producer producer) {
        this.wire = wire;
        this.producer = producer;
    }

    /** A worker can have a job before its id is known here, so the tap waits on this lock. */
    synchronized void send(Queue queue, List<Outgoing> messages) {
        List<Producer.Added> added = producer.add(queue, messages);
        for (int i = 0; i < added.size(); i++) {
            sent.putIfAbsent(
                    StoredJob.identity(queue, added.get(i).id(), added.get(i).timestamp()),
                    messages.get(i).stamp());
        }
    }

    synchronized boolean wasSent(StoredJob job) {
        return sent.containsKey(job.identity());
    }

    synchronized List<Stamp> identify(StoredJob job) {
        Stamp stamp = sent.get(job.identity());
        return stamp != null
                ? List.of(stamp)
                : wire.messagesIn(job.body().getBytes(ISO_8859_1), job.name() + " " + job.id());
    }

    List<Stamp> namedIn(List<String> texts) {
        return wire.messagesIn(String.join(" ", texts).getBytes(ISO_8859_1), "");
    }
}
