package dev.ackcheck.brokers.redis;

import dev.ackcheck.runtime.resp.Command;
import dev.ackcheck.runtime.resp.Mode;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Notices where a command uses streams in a way that the tap cannot follow. */
final class BlindSpots {
    private static final Pattern GROUP_COMMAND = Pattern.compile("(?i)\\bx(ack|ackdel|readgroup|claim|autoclaim)\\b");
    private static final Set<String> CARRYING_SCRIPTS = Set.of("EVAL", "SCRIPT", "FUNCTION");

    private BlindSpots() {}

    /** What the user must change, if this command hides something. */
    static Optional<String> in(Command command, Mode mode, String source) {
        String name = command.name();
        if (CARRYING_SCRIPTS.contains(name)
                && command.words().stream()
                        .anyMatch(word -> GROUP_COMMAND.matcher(word).find())) {
            return Optional.of(
                    "The target reads or acks entries inside a Lua script, where the tap cannot see. Send those commands directly, in a MULTI if they must be atomic.");
        }
        if (name.equals("XREAD") && command.after("STREAMS", 1).contains(source)) {
            return Optional.of(
                    "The target reads with XREAD and keeps its own position. Only consumer groups can be judged.");
        }
        if (mode.equals(Mode.FRESH) || !GROUP_COMMAND.matcher(name).matches()) {
            return Optional.empty();
        }
        if (mode.otherDatabase()) {
            return Optional.of(
                    "The target reads streams outside database 0. Give it ${broker.url} with no other database.");
        }
        return mode.unpaired()
                ? Optional.of(
                        "The target sent " + name
                                + " on a connection that also uses Pub/Sub, MONITOR or CLIENT REPLY. Give streams a connection of their own.")
                : Optional.empty();
    }
}
