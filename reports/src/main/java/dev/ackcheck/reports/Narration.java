package dev.ackcheck.reports;

import dev.ackcheck.oracles.history.Callee;
import dev.ackcheck.oracles.history.Callee.BudgetPassed;
import dev.ackcheck.oracles.history.Callee.Budgeted;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.Complained;
import dev.ackcheck.oracles.history.Callee.HungUp;
import dev.ackcheck.oracles.history.Cue.Filled;
import dev.ackcheck.oracles.history.Cue.GroupChanged;
import dev.ackcheck.oracles.history.Cue.Healed;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.ConnectorRestarted;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.EffectUndone;
import dev.ackcheck.oracles.history.Event.ErrorInjected;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.RowsDeleted;
import dev.ackcheck.oracles.history.Event.RowsUpdated;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.StateSeen;
import dev.ackcheck.oracles.history.Event.StepHeld;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.Event.WaitSkipped;
import dev.ackcheck.oracles.history.Load.Weighed;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells a finding's evidence in a few plain lines. */
public final class Narration {
    private static final int HEAD = 8;
    private static final int TAIL = 7;

    private Narration() {}

    public static List<String> of(List<Entry<?>> evidence) {
        boolean scripted = evidence.stream().anyMatch(entry -> entry.event() instanceof CallFailed);
        List<String> lines = evidence.stream()
                .filter(entry -> !(scripted && entry.event() instanceof EffectFailed))
                .flatMap(entry -> tell(entry.event())
                        .map(words -> String.format(Locale.ROOT, "%6.2f s  %s", entry.millis() / 1000.0, words))
                        .stream())
                .toList();
        if (lines.size() <= HEAD + TAIL + 1) {
            return lines;
        }
        List<String> shortened = new ArrayList<>(lines.subList(0, HEAD));
        shortened.add("          ... " + (lines.size() - HEAD - TAIL) + " more steps");
        shortened.addAll(lines.subList(lines.size() - TAIL, lines.size()));
        return shortened;
    }

    private static Optional<String> tell(Event event) {
        if (event instanceof Callee.OfMessage call) {
            return Optional.of(ofCall(call));
        }
        return Optional.ofNullable(event instanceof Event.AboutMessage about ? ofMessage(about) : ofTarget(event));
    }

    private static @Nullable String ofMessage(Event.AboutMessage event) {
        if (event instanceof Sent sent) {
            return sent.message() + (sent.copy() > 1 ? " is published again" : " is published");
        } else if (event instanceof Triggered triggered) {
            return "the trigger is fired for " + triggered.message();
        } else if (event instanceof TriggerAnswered answer) {
            return "the caller gets " + answer.detail();
        } else if (event instanceof AnswerHeld held) {
            return "the answer to " + held.effect() + " is kept back";
        } else if (event instanceof StepHeld held) {
            return held.applied()
                    ? held.step() + " applies, and its answer is kept back"
                    : held.step() + " is held on its way";
        } else if (event instanceof AnswerDropped dropped) {
            return "the connection breaks before the answer to " + dropped.effect();
        } else if (event instanceof Delivered delivery) {
            return "delivered to instance " + delivery.instance() + " from " + delivery.destination()
                    + (delivery.autoAck() ? ", with auto-ack" : "");
        } else if (event instanceof DeliveryWithheld withheld) {
            return "sent by the broker" + (withheld.autoAck() ? " with auto-ack" : "") + ", and held on the way";
        } else if (event instanceof Acked ack) {
            return "acked by instance " + ack.instance();
        } else if (event instanceof AckWithheld) {
            return "its ack is held on the way to the broker";
        } else if (event instanceof Rejected rejected) {
            return rejected.requeue() ? "rejected and requeued" : "rejected without requeue";
        } else if (event instanceof Published published) {
            return "published by the target to " + published.destination();
        } else if (event instanceof EffectHeld held) {
            return held.effect() + " arrives from instance " + held.instance() + " and is held";
        } else if (event instanceof EffectApplied applied) {
            return applied.effect() + " APPLIES";
        } else if (event instanceof EffectDeduplicated repeat) {
            return repeat.effect() + " is dropped as a repeat of the call for " + repeat.first();
        } else if (event instanceof EffectFailed failed) {
            return failed.effect() + " is made to fail";
        } else if (event instanceof EffectDiscarded discarded) {
            return discarded.effect() + " ends unapplied with its caller";
        }
        return ofStore(event);
    }

    private static @Nullable String ofStore(Event.AboutMessage event) {
        if (event instanceof Stored row) {
            return "committed to the table " + row.table();
        } else if (event instanceof StateSeen state) {
            return state.effect() + (state.value().isEmpty() ? " has no row" : " is " + state.value());
        } else if (event instanceof EffectUndone undone) {
            return undone.effect() + " is undone";
        }
        return event instanceof Found found ? "found at the end in " + found.where() : null;
    }

    private static @Nullable String ofTarget(Event event) {
        if (event instanceof Killed killed) {
            return "SIGKILL for instance " + killed.instance();
        } else if (event instanceof Terminated terminated) {
            return "SIGTERM for instance " + terminated.instance();
        } else if (event instanceof BrokerInterrupted interrupted) {
            return interrupted.how() == Outage.PAUSED ? "the broker is paused" : "the broker is stopped";
        } else if (event instanceof ConnectionsCut) {
            return "the connection to the broker is cut";
        } else if (event instanceof CommitHeld held) {
            return "a COMMIT of instance " + held.instance() + " is held";
        } else if (event instanceof ConnectorRestarted) {
            return "Debezium is restarted";
        } else if (event instanceof ErrorInjected injected) {
            return "the broker answers a " + injected.request() + " with " + injected.error();
        } else if (event instanceof RowsUpdated updated) {
            return "its row in " + String.join(", ", updated.tables()) + " is updated";
        } else if (event instanceof RowsDeleted deleted) {
            return "its row in " + String.join(", ", deleted.tables()) + " is deleted";
        } else if (event instanceof BrokerRecovered) {
            return "the broker is back";
        } else if (event instanceof Exited exited) {
            return "instance " + exited.instance() + " exits with code " + exited.code();
        } else if (event instanceof FastForwarded skipped) {
            return "fast-forward: " + skipped.how();
        } else if (event instanceof WaitSkipped skipped) {
            return "fast-forward by " + skipped.millis() / 1000 + " s: " + skipped.how();
        }
        return event instanceof Stalled ? "still no progress" : ofCue(event);
    }

    /** A diagram tells these in the same words. */
    public static String ofCall(Callee.OfMessage event) {
        if (event instanceof CallFailed call) {
            return call.effect()
                    + (call.status() == 0
                            ? " has its connection reset"
                            : call.status() < 0 ? " fails" : " is answered " + call.status())
                    + (call.retryAfterMillis() == 0 ? "" : ", retry after " + call.retryAfterMillis() + " ms");
        } else if (event instanceof HungUp gone) {
            return "gives up waiting for " + gone.effect();
        } else if (event instanceof Complained complaint) {
            return "says: " + complaint.line();
        } else if (event instanceof Budgeted budget) {
            return budget.millis() < 0 ? "its deadline has passed" : "it has " + budget.millis() + " ms";
        } else if (event instanceof BudgetPassed call) {
            return call.effect() + " is given " + (call.millis() == null ? "no deadline" : call.millis() + " ms");
        }
        return "the caller hangs up";
    }

    /** The steps that a diagram tells in the same words. */
    public static @Nullable String ofCue(Event event) {
        if (event instanceof GroupChanged changed) {
            return "the group changes, by instance " + changed.instance();
        } else if (event instanceof Filled filled) {
            return "the queue is past " + filled.setting();
        } else if (event instanceof Weighed weighed) {
            return String.format(
                    Locale.ROOT,
                    "%,d of %,d in flight, %d MB",
                    weighed.last().inFlight(),
                    weighed.last().loaded(),
                    weighed.last().memory() >> 20);
        }
        return event instanceof Healed ? "the failing call is healed" : null;
    }
}
