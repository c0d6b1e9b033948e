package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Event.Role;
import java.time.Duration;
import java.util.List;

/** Makes messages that are not the ordinary ones, and returns their ids. */
public interface OddMessages {
    enum Damage {
        /** It breaks off. */
        CUT,
        /** It is plain JSON, where a registry's framing is due. */
        UNFRAMED,
        /** It names a schema that the registry lacks. */
        UNKNOWN_SCHEMA
    }

    String malformed(Damage damage);

    /** An ordinary message with one more field. */
    String extended();

    /** Versions 1 and up of one key. */
    List<String> versions(Role role, int count);

    /** The poison that the target file declares at this index. */
    String declaredPoison(int index);

    /** A further subject for the trigger, with the same key as this message and the next version. */
    String update(String message);

    /** The target file's slow message, as the subject. */
    String slow(Duration work);
}
