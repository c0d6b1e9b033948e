package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.History;

/** What only the broker and the supervisor can tell of whether more is to come. */
public interface Outlook {
    /** Whether it is the target's consuming that is judged. */
    boolean consuming();

    /** Whether messages go one at a time, since an effect carries no id. */
    boolean oneAtATime();

    /** How many messages are still due to the target or in its hands. */
    long backlog();

    /** Whether the consumer has yet to subscribe, or a timer of the broker's has yet to free a message. */
    boolean waitsForBroker(History history);

    boolean isDeadLetter(String destination);

    /** Whether the target has written under its scratch folder. */
    boolean keepsFiles();

    /** Whether the id is in any file that the target wrote. It may read many, so it is asked seldom. */
    boolean inAFile(String message);
}
