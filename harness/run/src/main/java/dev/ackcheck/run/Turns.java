package dev.ackcheck.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** Makes trials wait for what they cannot share, in the order that they came. */
final class Turns {
    /** Ports and files are the machine's, so runs in one JVM share it. */
    static final Turns OF_THIS_JVM = new Turns();

    /** What a trial needs to itself, and what it shares with all but those that need it to themselves. */
    record Claim(Set<String> alone, Set<String> shared) {
        boolean clashesWith(Claim other) {
            return !(Collections.disjoint(alone, other.alone)
                    && Collections.disjoint(alone, other.shared)
                    && Collections.disjoint(shared, other.alone));
        }
    }

    private final List<Turn> line = new ArrayList<>();

    synchronized Turn take(Claim claim) {
        Turn turn = new Turn(claim);
        line.add(turn);
        try {
            while (line.stream()
                    .takeWhile(other -> !other.equals(turn))
                    .anyMatch(earlier -> earlier.claim.clashesWith(claim))) {
                wait();
            }
        } catch (InterruptedException e) {
            turn.close();
            throw new CancellationException();
        }
        turn.begun = true;
        line.stream()
                .filter(other -> other.begun
                        && !other.equals(turn)
                        && !Collections.disjoint(other.claim.shared(), claim.shared()))
                .forEach(other -> {
                    other.hadCompany = true;
                    turn.hadCompany = true;
                });
        return turn;
    }

    final class Turn implements AutoCloseable {
        private final Claim claim;
        private boolean begun;
        private volatile boolean hadCompany;

        private Turn(Claim claim) {
            this.claim = claim;
        }

        /** Whether another trial has shared anything with it. */
        boolean hadCompany() {
            return hadCompany;
        }

        @Override
        public void close() {
            synchronized (Turns.this) {
                line.remove(this);
                Turns.this.notifyAll();
            }
        }
    }
}
