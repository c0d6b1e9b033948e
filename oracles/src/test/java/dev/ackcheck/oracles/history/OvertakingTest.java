package dev.ackcheck.oracles.history;

import static dev.ackcheck.oracles.check.Histories.answered;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.OutboxIs;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Queried;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.Triggered;
import java.util.List;
import org.junit.jupiter.api.Test;

class OvertakingTest {
    private static final Event COMMIT = new Stored("second", "outbox");
    private static final Event ANSWER = answered("second", Reply.SUCCESS);
    private static final Event LOOK = new Polled("outbox", false);

    @Test
    void anAnswerStandsForTheCommitOnlyWhereNoOutboxRowIsSeen() {
        assertThat(after(COMMIT).committed()).isTrue();
        assertThat(after(new Stored("first", "orders"), ANSWER).committed()).isTrue();
        assertThat(after(new Stored("first", "outbox"), ANSWER).committed()).isFalse();
    }

    @Test
    void onlyALookAtTheOutboxAfterTheCommitIsTheRelaysTurn() {
        assertThat(after(COMMIT, LOOK).relayHadItsTurn()).isTrue();
        assertThat(after(called("second")).relayHadItsTurn()).isTrue();
        assertThat(after(LOOK, COMMIT, new Polled("progress", false)).relayHadItsTurn())
                .isFalse();
    }

    @Test
    void onlyAFurtherRelayThatIsNotHeldIsARival() {
        List<Event> relays = List.of(new Started(2), new Started(3), new EffectHeld(2, "first", "charge"));

        assertThat(after(relays, COMMIT, new Queried(3)).rivalHadItsTurn()).isTrue();
        assertThat(after(relays, called("second")).rivalHadItsTurn()).isTrue();
        assertThat(after(relays, new Queried(3), COMMIT, new Queried(1), new Queried(2))
                        .rivalHadItsTurn())
                .isFalse();
    }

    private static Overtaking after(Object... steps) {
        return new Overtaking(
                historyOf(
                        new OutboxIs(List.of("outbox")),
                        new Started(1),
                        new Triggered("first", Role.SUBJECT),
                        List.of(steps)),
                "second");
    }
}
