package dev.ackcheck.oracles.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;

/** Assertions on a verdict, and on the phrases that its summary must hold. */
final class Judgements {
    private Judgements() {}

    static void assertVerdict(Judgement judgement, Verdict verdict, String... phrases) {
        assertThat(judgement.verdict()).as(judgement::summary).isEqualTo(verdict);
        for (String phrase : phrases) {
            assertThat(judgement.summary()).contains(phrase);
        }
    }

    static void assertConfirmed(Judgement judgement, Symptom symptom, String... phrases) {
        assertVerdict(judgement, Verdict.CONFIRMED, phrases);
        assertThat(judgement.defects()).extracting(Defect::symptom).containsOnly(symptom);
    }

    static void assertRefuted(Judgement judgement, String... phrases) {
        assertVerdict(judgement, Verdict.REFUTED, phrases);
    }

    static void assertInconclusive(Judgement judgement, Cause cause, String... phrases) {
        assertVerdict(judgement, Verdict.INCONCLUSIVE, phrases);
        assertThat(judgement.cause()).as(judgement::summary).isEqualTo(cause);
    }

    static void assertNotLanded(Judgement judgement, String... phrases) {
        assertInconclusive(judgement, Cause.FAULT_DID_NOT_LAND, phrases);
    }
}
