package dev.ackcheck.run;

import dev.ackcheck.oracles.Note;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.spec.Deadline;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keeps what Ackcheck's own loop decides out of the verdicts on a {@code java.handler}. */
record HandlerScope(Target target) {
    private static final Set<String> NOTES_ON_THE_METHOD = Set.of("unconfirmed-publish", "oversized-payload");

    boolean isHandler() {
        return target.programs().stream().anyMatch(Program::isHandler);
    }

    /** Why the oracle says nothing of the consumer, if so. The scripts leave out single plays. */
    Optional<String> excludes(Oracle oracle) {
        return isHandler() ? decision(oracle).map(Profile::loopDecides) : Optional.empty();
    }

    List<Note> ownNotes(List<Note> notes) {
        return notes.stream()
                .filter(note -> !isHandler() || NOTES_ON_THE_METHOD.contains(note.code()))
                .toList();
    }

    private Optional<String> decision(Oracle oracle) {
        Deadline deadline = target.deadline();
        return switch (oracle) {
            case V293, DEAD_LETTER -> Optional.of("what becomes of a message that keeps failing");
            case V294 -> Optional.of("the order of messages after a failure");
            case V295 -> Optional.of("how work moves between instances");
            case V296 -> Optional.of("how a lease is kept");
            case V298, V299 -> Optional.of("how a backlog is taken in");
            case V304, V305, V306 -> Optional.of("how often and how soon a failed message is tried again");
            case V309 ->
                deadline != null && !deadline.absolute()
                        ? Optional.of("when a message comes again, and remaining-ms gives it its whole budget anew")
                        : Optional.empty();
            case RESUME -> Optional.of("how to reconnect");
            case SHUTDOWN -> Optional.of("what happens on SIGTERM");
            case V291, V292, V297, V300, V301, V302, V303, V307, V308, DURABILITY, SCHEMA -> Optional.empty();
        };
    }
}
