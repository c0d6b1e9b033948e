package dev.ackcheck.brokers.nats;

import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Waiting;
import io.nats.client.api.ConsumerInfo;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Frees what dead instances held, or else knows how long AckWait will keep it. */
final class DeadInstances {
    private final Consumers consumers;
    private final NatsDriver driver;
    private final Tap tap;
    private final Set<Integer> dead = ConcurrentHashMap.newKeySet();
    private Instant timersEnd = Instant.MIN;

    DeadInstances(Consumers consumers, NatsDriver driver, Tap tap) {
        this.consumers = consumers;
        this.driver = driver;
        this.tap = tap;
    }

    void add(int instance) {
        dead.add(instance);
        timersEnd = Instant.now().plus(tap.call(() -> consumers.read().stream()
                .map(Reader::longestAckWait)
                .reduce(Duration.ZERO, (one, other) -> Collections.max(List.of(one, other)))));
    }

    boolean timerRunning() {
        return Instant.now().isBefore(timersEnd);
    }

    Optional<String> fastForward() {
        int freed = 0;
        boolean sawAll = true;
        for (Reader reader : tap.call(consumers::read)) {
            Optional<ConsumerInfo> info = tap.call(reader::abandoned) ? Optional.empty() : onceForgotten(reader);
            if (info.isPresent()) {
                List<Reader.Delivery> held = tap.call(() -> takeBack(reader));
                held.forEach(delivery -> driver.nak(delivery.ack().text()));
                freed += held.size();
                // A delivery that was cut off before the tap has no known ack subject, and waits for its timer.
                sawAll &= info.get().getDelivered().getConsumerSequence() <= tap.call(reader::deliveriesSeen);
            }
        }
        if (sawAll) {
            timersEnd = Instant.MIN;
        }
        return freed == 0
                ? Optional.empty()
                : Optional.of("sent -NAK for " + freed + " unacked message(s), in place of AckWait");
    }

    private List<Reader.Delivery> takeBack(Reader reader) {
        List<Reader.Delivery> held = reader.inHand().stream()
                .filter(delivery -> dead.contains(delivery.instance()))
                .toList();
        held.forEach(delivery -> reader.mark(delivery, Reader.State.RETURNED));
        return held;
    }

    /** A NAK while a dead pull request is registered makes the server redeliver the wrong message. */
    private Optional<ConsumerInfo> onceForgotten(Reader reader) {
        return Waiting.soon()
                .until(
                        () -> driver.consumer(reader.stream(), reader.name()),
                        info -> info.isEmpty()
                                || !tap.idle()
                                || (info.get().getNumWaiting() == 0
                                        && !info.get().isPushBound()));
    }
}
