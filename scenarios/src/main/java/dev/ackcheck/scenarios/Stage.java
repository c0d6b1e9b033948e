package dev.ackcheck.scenarios;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.HoldPoint;
import dev.ackcheck.runtime.spi.Refusal;
import java.time.Duration;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** One trial, as a script sees it. Any step ends the script if the trial cannot go on, and the history says why. */
public interface Stage {
    History history();

    /** Starts each of the target's processes, or if they run, one more consumer; and waits until they are ready. */
    void start();

    /** Starts one more instance, which the broker need not give any work yet. */
    void startStandby();

    /** Starts one more of the process that runs the relay, and waits until it uses the database. */
    void startRelay();

    /** SIGTERM for every instance. One that then exits is not restarted. */
    void terminate();

    /** SIGKILL for every instance. What the taps and sinks held for them is dropped. */
    void kill();

    /** Closes the target's connections to the broker, and leaves it running. What the tap held for them is dropped. */
    void cutConnections();

    /** Makes a JVM print its threads to its output. Does nothing to any other program. */
    void dumpThreads();

    /** Makes a well-formed message, and returns its id. Where there is an incident, the subject is its message. */
    String message(Role role);

    OddMessages odd();

    /** Asks the target to publish a new message, and returns its id without waiting for the answer. */
    default String trigger(Role role) {
        String message = message(role);
        enter(message);
        return message;
    }

    /** Gives the target one message in the way that this trial does: by its trigger, or through the broker. */
    void enter(String message);

    /** Publishes in one batch, to one lane. A message that was sent before goes as a further copy. */
    default void send(List<String> messages) {
        send(messages, 0);
    }

    default void send(List<String> messages, int lane) {
        send(messages, place -> lane);
    }

    /** The same, with a lane for each place in the batch. */
    void send(List<String> messages, IntUnaryOperator lanes);

    /** Publishes a copy to another lane than the last, where the broker has lanes. */
    void sendToNextLane(String message);

    Hold hold(HoldPoint point, String message);

    /** Only where the layout has the trait for it. */
    void refuse(Refusal refusal);

    EffectFaults effects();

    StoreFaults stores();

    Instances instances();

    Bulk bulk();

    Letters letters();

    Calls calls();

    /** Returns once the broker is away. An instance that exits meanwhile is restarted only when the broker is back. */
    void interruptBroker(Outage how);

    void recoverBroker();

    boolean sourceExists();

    boolean copiesCanRace();

    PlayLimits limits();

    default Pace pace() {
        return history().terms().pace();
    }

    /** Since the trial began. */
    long millis();

    /** Waits until the target has done this or the window ends, and puts on record which. Returns whether the target did. */
    @CheckReturnValue
    boolean reaches(String what, Window window, Predicate<History> condition);

    /** The same, where the play goes on alike either way. The checker reads from the record how the wait ended. */
    void await(String what, Window window, Predicate<History> condition);

    /** Lets a fault last, whatever the target does. */
    default void prolong(String fault, Window window) {
        await("the end of " + fault, window, history -> false);
    }

    /** Lets the target finish what shows on no wire, such as its own bookkeeping. */
    void awaitQuiet();

    /** Spaces what a script sends or samples. Nothing may be concluded from it. */
    void space(Duration interval);

    /** Waits for a step that the play cannot do without, and gives up with this sentence if it does not come. */
    void require(Predicate<History> condition, String missed);

    /** Sends or triggers a sentinel, and waits until all is settled or stalled, or until more waiting would add nothing. */
    void settle(Predicate<History> seenEnough);

    default void settle() {
        settle(history -> false);
    }

    /** The same where calls fail, so that a message need only be let go of, and not finished. */
    void settleCalls(Predicate<History> seenEnough);

    default void settleCalls() {
        settleCalls(history -> false);
    }

    void note(Event.Remark remark);
}
