package dev.ackcheck.reports.html;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.check.Checkers;
import dev.ackcheck.oracles.history.Callee;
import dev.ackcheck.oracles.history.Callee.BudgetPassed;
import dev.ackcheck.oracles.history.Callee.Budgeted;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.CallerLeft;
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
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsDeleted;
import dev.ackcheck.oracles.history.Event.RowsUpdated;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.reports.Narration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tells what happened to one message of a play, and to the processes and the broker meanwhile. */
final class Story {
    private static final Map<Symptom, String> HARMS = Map.of(
            Symptom.LOSS,
            "LOST: never done",
            Symptom.DISORDER,
            "OVERTAKEN by a later one",
            Symptom.PHANTOM,
            "WRONG: does not match");

    private final History history;
    private final Work work;
    private final List<Defect> defects;
    private final String message;
    private final List<Step> steps = new ArrayList<>();
    private final Map<String, Integer> applied = new HashMap<>();
    private final Set<Integer> alive = new HashSet<>();
    private int newest;
    private int asked;
    private int deliveries;
    private int lastFailure;
    private long now;

    /** The message is the one that a finding rests on, or else the one that the fault was aimed at. */
    Story(History history) {
        this.history = history;
        work = new Work(history);
        Optional<Judgement> judgement = Optional.of(history)
                .filter(played -> played.terms().oracle() != null)
                .map(Checkers::judge);
        defects = judgement.map(Judgement::defects).orElse(List.of());
        Stream<Entry<?>> evidence = judgement.stream().flatMap(found -> found.evidence().stream());
        message = Stream.of(
                        evidence.flatMap(entry -> entry.event() instanceof Event.AboutMessage about
                                ? Stream.of(about.message())
                                : Stream.<String>empty()),
                        history.sentAs(Role.SUBJECT, Role.POISON).stream(),
                        history.goodMessages().stream())
                .flatMap(Function.identity())
                .findFirst()
                .orElse("");
    }

    String message() {
        return message;
    }

    List<Step> steps() {
        for (Entry<?> entry : history.entries()) {
            now = entry.millis();
            if (entry.event() instanceof Callee.OfMessage call) {
                if (call.message().equals(message)) {
                    tellOfACall(call);
                }
            } else if (!(entry.event() instanceof Event.AboutMessage about)) {
                tellOfTheStage(entry.event());
            } else if (about.message().equals(message)) {
                tellOfTheWire(about);
                tellOfAnEffect(about);
            }
        }
        for (Defect defect : defects) {
            String effect = defect.effect();
            if (effect != null && HARMS.containsKey(defect.symptom())) {
                note(Step.Lane.effect(effect), requireNonNull(HARMS.get(defect.symptom())), Step.Mark.HARM);
            }
        }
        return steps;
    }

    private void tellOfTheStage(Event event) {
        if (event instanceof Started started) {
            newest = started.instance();
            alive.add(newest);
            note(Step.Lane.instance(newest), "starts", Step.Mark.PLAIN);
        } else if (event instanceof Killed killed) {
            alive.remove(killed.instance());
            note(Step.Lane.instance(killed.instance()), "is killed (SIGKILL)", Step.Mark.FAULT);
        } else if (event instanceof Terminated terminated) {
            note(Step.Lane.instance(terminated.instance()), "is asked to stop (SIGTERM)", Step.Mark.FAULT);
        } else if (event instanceof Exited exited) {
            alive.remove(exited.instance());
            note(Step.Lane.instance(exited.instance()), "exits with code " + exited.code(), Step.Mark.PLAIN);
        } else if (event instanceof BrokerInterrupted interrupted) {
            note(Step.Lane.BROKER, interrupted.how() == Outage.PAUSED ? "is frozen" : "is stopped", Step.Mark.FAULT);
        } else if (event instanceof ConnectionsCut) {
            note(Step.Lane.BROKER, "its connections are cut", Step.Mark.FAULT);
        } else if (event instanceof CommitHeld held) {
            stopped(Step.Lane.instance(held.instance()), Step.Lane.DATABASE, "its COMMIT is held up");
        } else if (event instanceof ConnectorRestarted) {
            note(Step.Lane.DATABASE, "Debezium is restarted", Step.Mark.FAULT);
        } else if (event instanceof ErrorInjected injected) {
            note(Step.Lane.BROKER, "refuses a " + injected.request(), Step.Mark.FAULT);
        } else if (event instanceof RowsUpdated) {
            note(Step.Lane.DATABASE, "the row is updated", Step.Mark.FAULT);
        } else if (event instanceof RowsDeleted) {
            note(Step.Lane.DATABASE, "the row is deleted", Step.Mark.FAULT);
        } else if (event instanceof BrokerRecovered) {
            note(Step.Lane.BROKER, "is back", Step.Mark.PLAIN);
        } else if (event instanceof FastForwarded) {
            note(Step.Lane.BROKER, "its timeout is skipped", Step.Mark.PLAIN);
        } else if (event instanceof Stalled) {
            note(Step.Lane.instance(newest), "STALLED: nothing moves", Step.Mark.HARM);
        } else {
            Optional.ofNullable(Narration.ofCue(event))
                    .ifPresent(words -> note(Step.Lane.BROKER, words, Step.Mark.FAULT));
        }
    }

    private void tellOfTheWire(Event.AboutMessage event) {
        if (event instanceof Sent sent) {
            boolean fault = sent.copy() > 1 || sent.role() == Role.POISON;
            arrow(
                    Step.Lane.SENDER,
                    Step.Lane.BROKER,
                    sent.copy() > 1 ? "sends it again" : fault ? "sends a poison" : "sends the message",
                    fault ? Step.Mark.FAULT : Step.Mark.PLAIN);
        } else if (event instanceof Triggered) {
            // A history does not say which of several processes takes the trigger.
            asked = alive.size() == 1 ? newest : 0;
            arrow(Step.Lane.SENDER, Step.Lane.instance(asked), "triggers it", Step.Mark.PLAIN);
        } else if (event instanceof TriggerAnswered answer) {
            arrow(Step.Lane.instance(asked), Step.Lane.SENDER, answer.detail(), Step.Mark.PLAIN);
        } else if (event instanceof Delivered delivery) {
            arrow(
                    Step.Lane.BROKER,
                    Step.Lane.instance(delivery.instance()),
                    ++deliveries > 1 ? "delivers it again" : "delivers it",
                    Step.Mark.PLAIN);
        } else if (event instanceof DeliveryWithheld withheld) {
            stopped(Step.Lane.BROKER, Step.Lane.instance(withheld.instance()), "the delivery is held up");
        } else if (event instanceof Acked ack) {
            arrow(Step.Lane.instance(ack.instance()), Step.Lane.BROKER, "acks: \"done, forget it\"", Step.Mark.PLAIN);
        } else if (event instanceof AckWithheld withheld) {
            stopped(Step.Lane.instance(withheld.instance()), Step.Lane.BROKER, "its \"done\" is held up");
        } else if (event instanceof Rejected rejected) {
            arrow(
                    Step.Lane.instance(rejected.instance()),
                    Step.Lane.BROKER,
                    rejected.requeue() ? "hands it back" : "rejects it",
                    Step.Mark.PLAIN);
        } else if (event instanceof Published published) {
            arrow(
                    Step.Lane.instance(published.instance()),
                    Step.Lane.BROKER,
                    "publishes to " + published.destination(),
                    Step.Mark.PLAIN);
        } else if (event instanceof Found found) {
            note(Step.Lane.BROKER, "ends in " + found.where(), Step.Mark.PLAIN);
        }
    }

    private void tellOfAnEffect(Event.AboutMessage event) {
        if (event instanceof EffectApplied done) {
            boolean again = applied.merge(done.effect(), 1, Integer::sum) > due(done.effect());
            arrow(
                    Step.Lane.instance(done.instance()),
                    Step.Lane.effect(done.effect()),
                    done.effect() + (again ? " is done AGAIN" : " is done"),
                    again ? Step.Mark.HARM : Step.Mark.PLAIN);
        } else if (event instanceof EffectUndone undone) {
            applied.merge(undone.effect(), -1, Integer::sum);
            note(Step.Lane.effect(undone.effect()), "is undone", Step.Mark.PLAIN);
        } else if (event instanceof Stored row) {
            note(Step.Lane.DATABASE, "has it in " + row.table(), Step.Mark.PLAIN);
        } else if (event instanceof EffectDeduplicated repeat) {
            arrow(
                    Step.Lane.instance(repeat.instance()),
                    Step.Lane.effect(repeat.effect()),
                    "dropped as a repeat",
                    Step.Mark.PLAIN);
        } else if (event instanceof EffectHeld held) {
            stopped(
                    Step.Lane.instance(held.instance()),
                    Step.Lane.effect(held.effect()),
                    held.effect() + " is held up");
        } else if (event instanceof EffectFailed failed) {
            lastFailure = steps.size();
            arrow(
                    Step.Lane.instance(failed.instance()),
                    Step.Lane.effect(failed.effect()),
                    failed.effect() + " is made to fail",
                    Step.Mark.FAULT);
        } else if (event instanceof EffectDiscarded discarded) {
            note(Step.Lane.effect(discarded.effect()), "its caller is gone", Step.Mark.PLAIN);
        } else if (event instanceof AnswerHeld held) {
            stopped(Step.Lane.effect(held.effect()), Step.Lane.instance(held.instance()), "the answer is held up");
        } else if (event instanceof AnswerDropped dropped) {
            stopped(Step.Lane.effect(dropped.effect()), Step.Lane.instance(dropped.instance()), "the answer is lost");
        }
    }

    private void tellOfACall(Callee.OfMessage event) {
        String words = Narration.ofCall(event);
        if (event instanceof CallFailed) {
            // It says how the failure just before was made.
            Step failure = steps.get(lastFailure);
            steps.set(lastFailure, new Step(now, failure.from(), failure.to(), words, failure.mark(), false));
        } else if (event instanceof Budgeted || event instanceof CallerLeft) {
            note(Step.Lane.SENDER, words, Step.Mark.FAULT);
        } else {
            note(
                    event instanceof BudgetPassed call ? Step.Lane.effect(call.effect()) : Step.Lane.instance(newest),
                    words,
                    Step.Mark.PLAIN);
        }
    }

    /** A run that is to learn the count has none to pass. */
    private int due(String name) {
        return history.terms().effects().stream()
                .filter(effect -> effect.name().equals(name)
                        && effect.expected() > 0
                        && !history.play().is(Play.Kind.RECORDING))
                .mapToInt(effect -> work.due(message, effect))
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }

    private void note(Step.Lane lane, String label, Step.Mark mark) {
        arrow(lane, lane, label, mark);
    }

    private void arrow(Step.Lane from, Step.Lane to, String label, Step.Mark mark) {
        steps.add(new Step(now, from, to, label, mark, false));
    }

    private void stopped(Step.Lane from, Step.Lane to, String label) {
        steps.add(new Step(now, from, to, label, Step.Mark.FAULT, true));
    }
}
