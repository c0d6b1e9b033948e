package dev.ackcheck.scenarios;

import java.time.Duration;

/** Makes messages that are not the ordinary ones, and returns their ids. */
public interface OddMessages {
    String malformed();

    /** The poison that the target file declares at this index. */
    String declaredPoison(int index);

    /** A further subject for the trigger, with the same key as this message and the next version. */
    String update(String message);

    /** The target file's slow message, as the subject. */
    String slow(Duration work);
}
