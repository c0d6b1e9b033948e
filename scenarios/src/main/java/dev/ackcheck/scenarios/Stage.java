package dev.ackcheck.scenarios;

import dev.ackcheck.brokers.spi.Hold;
import dev.ackcheck.brokers.spi.HoldPoint;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;

/** One trial, as a script sees it. Any step ends the script if the trial cannot go on, and the history says why. */
public interface Stage {
    History history();

    /** Starts one more instance of the target, and waits until it is ready. */
    void start();

    /** SIGKILL for every instance. What the taps and sinks held for them is dropped. */
    void kill();

    /** Makes a well-formed message, and returns its id. */
    String message(Role role);

    String malformedMessage();

    /** Makes the poison message that the target file declares at this index. */
    String declaredPoison(int index);

    /** Publishes in one batch, to one lane. A message that was sent before goes as a further copy. */
    void send(List<String> messages);

    /** Publishes a copy to another lane than the last, where the broker has lanes. */
    void sendToNextLane(String message);

    Hold hold(HoldPoint point, String message);

    /** Lets this many calls of the effect for this message through, and keeps the rest unapplied and unanswered. */
    Hold holdEffect(String message, String effect, int letThrough);

    /** Fails this effect of this message, for ever. */
    void failEffect(String message, String effect);

    boolean copiesCanRace();

    /** Waits for the condition, but no longer than the limit. Returns whether it came true. */
    boolean within(Duration limit, Predicate<History> condition);

    /** Waits for a step that the play cannot do without, and gives up with this sentence if it does not come. */
    void require(Predicate<History> condition, String missed);

    /** Sends a sentinel, and waits until all is settled or stalled, or until more waiting would add nothing. */
    void settle(Predicate<History> seenEnough);

    default void settle() {
        settle(history -> false);
    }

    /** Records that the target lacks what the play is about. */
    void withdraw(String reason);
}
