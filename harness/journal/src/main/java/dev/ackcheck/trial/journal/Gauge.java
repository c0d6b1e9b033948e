package dev.ackcheck.trial.journal;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Load.Resumed;
import dev.ackcheck.oracles.history.Load.Sampled;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Keeps three bits for each filler message, in the place of its events. */
public final class Gauge {
    private final Messages messages;
    private final List<String> outputs;
    private final BitSet inFlight = new BitSet();
    private final BitSet calling = new BitSet();
    private final BitSet deliveredSinceKill = new BitSet();

    private long acked;
    private long hungUp;
    private long calls;
    private long undelivered;

    public Gauge(Messages messages, List<String> outputs) {
        this.messages = messages;
        this.outputs = outputs;
    }

    /** Returns whether the event is about filler alone, and so needs no keeping. */
    synchronized boolean absorbs(Event event) {
        if (event instanceof Event.AboutMessage about) {
            int number = messages.fillerNumber(about.message());
            if (number >= 0) {
                count(about, number);
            }
            return number >= 0;
        }

        // A dead instance's last calls are seen after its end, and before the next one's start.
        if (event instanceof Started) {
            Stream.of(inFlight, calling, deliveredSinceKill).forEach(BitSet::clear);
            calls = 0;
            undelivered = 0;
        }
        List<String> named = event instanceof LeaseRenewed renewal
                ? renewal.messages()
                : event instanceof Called call ? call.messages() : List.of();
        return !named.isEmpty() && named.stream().allMatch(message -> messages.fillerNumber(message) >= 0);
    }

    /** An ack ends nothing: the work may wait in the target's memory. */
    private void count(Event event, int number) {
        if (event instanceof Delivered) {
            inFlight.set(number);
            deliveredSinceKill.set(number);
        } else if (event instanceof Acked) {
            acked++;
        } else if (event instanceof EffectHeld) {
            inFlight.set(number);
            calling.set(number);
        } else if (event instanceof EffectArrived) {
            calls++;
            undelivered += deliveredSinceKill.get(number) ? 0 : 1;
        } else if (event instanceof EffectDiscarded) {
            hungUp++;
            calling.clear(number);
            inFlight.clear(number);
        } else if (!calling.get(number)
                && (event instanceof Rejected
                        || (event instanceof Published sent && !outputs.contains(sent.destination())))) {
            inFlight.clear(number);
        }
    }

    public synchronized Sampled sample(long loaded, long memory, long cpuMillis) {
        return new Sampled(loaded, inFlight.cardinality(), calling.cardinality(), acked, memory, cpuMillis);
    }

    public synchronized long hungUp() {
        return hungUp;
    }

    public synchronized Resumed sinceKill(boolean stores) {
        return new Resumed(calls, undelivered, stores);
    }
}
