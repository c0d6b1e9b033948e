package dev.ackcheck.spec;

import dev.ackcheck.brokers.spi.QueueSettings;
import java.time.Duration;

/** Reads the keys of a topology entry that say when a message comes back, and where it ends. */
final class QueueSettingsReader {
    private static final String FIFO = ".fifo";
    private static final Duration LONGEST_VISIBILITY = Duration.ofHours(12);
    private static final int MOST_RECEIVES = 1000;

    private QueueSettingsReader() {}

    static QueueSettings read(String queue, Section entry) {
        entry.optional("fifo").ifPresent(fifo -> {
            if (fifo.bool() != queue.endsWith(FIFO)) {
                throw fifo.error(
                        "does not fit the queue's name", "End the name of a FIFO queue, and of no other, in " + FIFO);
            }
        });
        Duration visibility = entry.optional("visibility")
                .map(QueueSettingsReader::visibility)
                .orElse(null);
        if (entry.optional("max-receives").isEmpty()
                && entry.optional("dead-letter").isEmpty()) {
            return new QueueSettings(visibility, 0, null);
        }
        return new QueueSettings(
                visibility,
                entry.required("max-receives", "5").integer(1, MOST_RECEIVES),
                deadLetter(queue, entry.required("dead-letter", "orders-dlq")));
    }

    private static Duration visibility(Value value) {
        Duration visibility = LimitsReader.duration(value);
        if (visibility.toMillisPart() != 0 || visibility.compareTo(LONGEST_VISIBILITY) > 0) {
            throw value.invalid("Use whole seconds, up to 12h");
        }
        return visibility;
    }

    private static String deadLetter(String queue, Value value) {
        String name = Placeholders.nonBlankLiteral(value);
        if (name.equals(queue) || name.endsWith(FIFO) != queue.endsWith(FIFO)) {
            throw value.invalid("Name another queue, which ends in " + FIFO + " only if this one does");
        }
        return name;
    }
}
