package dev.ackcheck.brokers.spi;

import dev.ackcheck.oracles.history.Event.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The destinations of one trial.
 *
 * @param source what the target reads; for a target that only publishes, its first output
 * @param group the consumer group to judge, which starts with a position as an established one would
 * @param outputs where the target's {@code publishes} effects go
 * @param listen a fixed port on which the tap answers too
 * @param project the target's folder, for a broker that is a library of the target's
 * @param lanes how many partitions the source must have; 0 for as many as are declared
 * @param queues all that the target is said to read, the source among them
 */
public record Topology(
        String source,
        @Nullable String group,
        @Nullable Route via,
        @Nullable String deadLetter,
        List<String> retry,
        List<String> outputs,
        List<Destination> declared,
        @Nullable Integer listen,
        Path project,
        int lanes,
        List<String> queues) {
    public Topology(
            String source,
            @Nullable String group,
            @Nullable Route via,
            @Nullable String deadLetter,
            List<String> retry,
            List<String> outputs,
            List<Destination> declared,
            @Nullable Integer listen,
            Path project) {
        this(source, group, via, deadLetter, retry, outputs, declared, listen, project, 0, List.of(source));
    }

    private static final Pattern DEAD_LETTER_NAME =
            Pattern.compile("(?i)(^|[^a-z])(dlq|dlt|dead.?letters?|dead)($|[^a-z])");
    // With no separator, "dead" counts only at the end, since deadStock holds no dead letters.
    private static final Pattern JOINED_DEAD_LETTER_NAME =
            Pattern.compile("(^|[^A-Za-z]|[a-z](?=D))(?i:dlq|dlt|dead.?letters?)($|[^A-Za-z]|[A-Z][a-z])"
                    + "|((?i:dlq|deadletters?)|[a-z]Dead)$");

    /** Whether the name alone says that a destination holds dead letters. */
    public static boolean namesDeadLetters(String name) {
        return DEAD_LETTER_NAME.matcher(name).find()
                || JOINED_DEAD_LETTER_NAME.matcher(name).find();
    }

    /** Every destination that the target file names outside {@code broker.topology}. */
    public Stream<String> named() {
        return Stream.of(queues.stream(), Stream.ofNullable(deadLetter), retry.stream(), outputs.stream())
                .flatMap(Function.identity());
    }

    /** The source and the outputs. */
    public Stream<String> judged() {
        return Stream.concat(Stream.of(source), outputs.stream()).distinct();
    }

    /** Whether the target file says that what is here comes to the target. */
    public boolean feedsTarget(String destination) {
        return queues.contains(destination) || retry.contains(destination);
    }

    public boolean isDeadLetter(String destination) {
        // A joined name is too weak a sign to overrule a target file that calls it an output.
        boolean byName = outputs.contains(destination)
                ? DEAD_LETTER_NAME.matcher(destination).find()
                : namesDeadLetters(destination);
        return destination.equals(deadLetter)
                || (!feedsTarget(destination) && (byName || isRedriveTarget(destination)));
    }

    private boolean isRedriveTarget(String destination) {
        return declared.stream()
                .anyMatch(queue -> destination.equals(queue.settings().deadLetter()));
    }

    /**
     * Says what it means for a message to be in a destination.
     *
     * @param leadsOn whether the wire showed that the target reads it, or that its messages move on by themselves
     * @param marked whether the message bears a broker's or a framework's dead-letter mark
     */
    public Place placeOf(String destination, boolean leadsOn, boolean marked) {
        if (isDeadLetter(destination)) {
            return Place.DEAD_LETTER;
        }
        if (leadsOn || feedsTarget(destination)) {
            return Place.WAITING;
        }
        return marked ? Place.DEAD_LETTER : Place.HANDED_OFF;
    }
}
