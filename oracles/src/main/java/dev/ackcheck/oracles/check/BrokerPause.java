package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.ErrorInjected;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import java.util.Optional;
import java.util.stream.Stream;

/** V297: confirms when what a producer told its caller is not what became of the message. */
final class BrokerPause {
    private final History history;
    private final Ledger ledger;
    private final Play play;

    BrokerPause(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        play = history.play();
    }

    Judgement judge() {
        Optional<String> struck =
                history.sentAs(Role.SUBJECT).stream().filter(this::landed).findFirst();
        if (struck.isEmpty()) {
            return Inconclusive.faultDidNotLand(history, "No publish was kept from the broker.");
        }
        String subject = struck.get();
        Optional<TriggerAnswered> answer =
                history.events(TriggerAnswered.class, subject).findFirst();
        Reply reply = answer.map(TriggerAnswered::reply).orElse(Reply.UNKNOWN);
        String told = fault()
                + answer.map(given -> " The caller got: " + given.detail() + ".")
                        .orElse(" The caller got no answer.");
        Findings findings = new Findings(history, ledger);
        if (reply == Reply.SUCCESS) {
            addLosses(findings, subject);
        } else if (reply == Reply.REFUSAL && ledger.work().begun(subject)) {
            findings.add(
                    new Defect(Symptom.PHANTOM, null, Severity.MEDIUM),
                    subject,
                    "That is a refusal, yet message " + subject
                            + " arrived, so a caller that tries again sends it twice.");
        }
        return findings.conclude(told)
                .or(() -> doubt(subject, reply))
                .orElseGet(() -> Witness.refute(
                        history,
                        history.entries(Triggered.class, subject),
                        Stream.of(
                                        TriggerAnswered.class,
                                        Killed.class,
                                        Settled.class,
                                        BrokerRecovered.class,
                                        ErrorInjected.class)
                                .flatMap(history::entries),
                        told
                                + switch (reply) {
                                    case SUCCESS -> " The message arrived.";
                                    case REFUSAL -> " The message did not arrive.";
                                    case UNKNOWN -> " Nothing was promised.";
                                }));
    }

    private boolean landed(String subject) {
        if (play.is(Play.Kind.PAUSED)) {
            History beforeKill = history.before(Killed.class);
            return beforeKill.has(PublishWithheld.class) && !new Work(beforeKill).done(subject);
        }
        return play.is(Play.Kind.REFUSED) ? history.has(ErrorInjected.class) : triggeredInOutage(history, subject);
    }

    static boolean triggeredInOutage(History history, String subject) {
        return history.since(BrokerInterrupted.class).has(Triggered.class, subject)
                && history.has(BrokerRecovered.class);
    }

    private String fault() {
        return switch (play.kind()) {
            case STOPPED -> "A publish was asked for while the broker was stopped, and the target was killed.";
            case RECOVERED ->
                play.detail().isEmpty()
                        ? "A publish was asked for while the broker was paused, and the broker then went on."
                        : "A publish was asked for while the broker was stopped, and the target lived to see it start again.";
            case REFUSED ->
                "A publish was answered with "
                        + history.first(ErrorInjected.class).orElseThrow().error() + ".";
            default ->
                (history.has(ConnectionsCut.class) ? "The target had reconnected. " : "")
                        + "A publish was held on its way to the broker, and dropped when the target was killed.";
        };
    }

    private void addLosses(Findings findings, String subject) {
        ledger.effects().stream()
                .filter(effect -> ledger.losing(effect).contains(subject))
                .forEach(effect -> findings.addAbsence(
                        new Defect(Symptom.LOSS, effect.name(), findings.grave()),
                        subject,
                        "\"%s\" never arrived for message %s (%s)."
                                .formatted(effect.name(), subject, findings.watched())));
    }

    private Optional<Judgement> doubt(String subject, Reply reply) {
        if (reply == Reply.SUCCESS && !ledger.work().done(subject)) {
            return Inconclusive.unfinished(history, ledger);
        }
        if (reply == Reply.REFUSAL && history.has(EffectLackedId.class)) {
            return Optional.of(
                    Judgement.inconclusive(
                            Cause.EFFECT_WITHOUT_ID,
                            "A message arrived after a refusal, but bears no id that ties it to the request. Put ${id} in a part of trigger.body that the target passes on."));
        }
        return Inconclusive.gaveUp(history);
    }
}
