package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.history.Cue.LetterRead;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.scenarios.Letters;
import dev.ackcheck.trial.journal.Journal;
import java.util.HashSet;
import java.util.Set;

/** Reads dead letters from the broker, and sends their messages back. */
final class LiveLetters implements Letters {
    private static final long INTERVAL_MILLIS = 200;

    private final Journal journal;
    private final Rig rig;
    private final Set<LetterRead> read = new HashSet<>();
    private long readAt;

    LiveLetters(Journal journal, Rig rig) {
        this.journal = journal;
        this.rig = rig;
    }

    @Override
    public void read() {
        if (journal.millis() - readAt >= INTERVAL_MILLIS) {
            rig.session().deadLetters().forEach(letter -> Stamp.messages(letter.stamps()).stream()
                    .map(message -> new LetterContents(letter, rig.messages.asSent(message)).read())
                    .filter(read::add)
                    .forEach(journal::add));
            readAt = journal.millis();
        }
    }

    @Override
    public void redrive(String message) {
        Outgoing copy = rig.messages.nextCopy(message, 0);
        journal.add(new Sent(message, copy.stamp().copy(), rig.messages.roleOf(message)));
        rig.session().redrive(copy);
    }
}
