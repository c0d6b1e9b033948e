package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.judgeWithMail;
import static dev.ackcheck.oracles.check.Histories.mailed;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static dev.ackcheck.oracles.check.Judgements.assertVerdict;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Role;
import java.util.List;
import org.junit.jupiter.api.Test;

class PartialWorkTest {
    private static final Event MAILING = new EffectArrived(1, "k", "mail");
    private static final List<Event> MAIL_FAILS = List.of(MAILING, new EffectFailed(1, "k", "mail"));
    private static final List<Event> HALF_DONE = List.of(called("k"), charged(1, "k"));

    private static Judgement judged(Object... steps) {
        return judgeWithMail(
                Oracle.V308,
                "fail-mail",
                sent("g", Role.GOOD),
                delivered(1, "g"),
                sent("k", Role.SUBJECT),
                delivered(1, "k"),
                List.of(steps));
    }

    @Test
    void confirmsARetryThatRepeatsTheEarlierEffect() {
        assertConfirmed(
                judged(HALF_DONE, MAIL_FAILS, HALF_DONE, MAILING, mailed("k"), SETTLED),
                Symptom.DUPLICATE,
                "\"mail\" failed once",
                "\"charge\" applied 2 times");
    }

    @Test
    void refutesACheckpointAndNoRetryAtAll() {
        assertRefuted(judged(HALF_DONE, MAIL_FAILS, delivered(1, "k"), MAILING, mailed("k"), SETTLED), "repeated none");
        assertRefuted(judged(HALF_DONE, MAIL_FAILS, SETTLED), "did not try again");
        assertInconclusive(judged(HALF_DONE, MAIL_FAILS), Cause.NOT_SETTLED);
    }

    @Test
    void confirmsAMessageThatComesBackAndSkipsTheFailedStep() {
        assertConfirmed(
                judged(HALF_DONE, MAIL_FAILS, delivered(1, "k"), called("k"), acked(1, "k"), SETTLED),
                Symptom.LOSS,
                "no second attempt");
    }

    @Test
    void appliesOnlyIfSomeWorkCameBeforeTheFailure() {
        List<Event> mailFirst = List.of(new EffectArrived(1, "g", "mail"), mailed("g"), called("g"), charged(1, "g"));
        List<Event> oneCommit = List.of(called("g"), new EffectArrived(1, "g", "mail"), charged(1, "g"), mailed("g"));
        assertVerdict(
                judged(mailFirst, MAIL_FAILS, SETTLED), Verdict.NOT_APPLICABLE, "No effect comes before \"mail\"");
        assertRefuted(judged(mailFirst, called("k"), MAIL_FAILS, SETTLED));
        assertRefuted(judged(oneCommit, MAIL_FAILS, SETTLED));
    }
}
