package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Step;
import java.util.Optional;
import java.util.stream.Stream;

/** How one broker's clients look in source. */
interface Broker {
    String name();

    /** A pattern for the plain words that make a file worth reading. */
    String words();

    Optional<Consumer> consumer(Step step, Facts facts);

    Optional<Producer> producer(Step step, Facts facts);

    /** It is asked only about the steps of its own consumers. */
    Optional<Reply> reply(Step step);

    default Stream<Queue> queues(Facts facts) {
        return Stream.empty();
    }
}
