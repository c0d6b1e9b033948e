package dev.ackcheck.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Makes trials wait for what they cannot share. One that waits holds up nobody: behind a trial that needs everything
 * to itself, every other target would wait out the patient plays of the one before it.
 */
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
            while (!mayBegin(turn)) {
                wait();
            }
        } catch (InterruptedException e) {
            turn.close();
            throw new CancellationException();
        }
        turn.begun = true;
        // Those that gave way to it may no longer have to give way to others, which it now holds up.
        notifyAll();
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

    /** Of those that could begin and clash with each other, the first to come goes first. */
    private boolean mayBegin(Turn turn) {
        return isFree(turn)
                && line.stream()
                        .takeWhile(other -> !other.equals(turn))
                        .noneMatch(earlier -> earlier.claim.clashesWith(turn.claim) && isFree(earlier));
    }

    private boolean isFree(Turn turn) {
        return line.stream().noneMatch(other -> other.begun && other.claim.clashesWith(turn.claim));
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
