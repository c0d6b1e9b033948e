package dev.ackcheck.trial;

import dev.ackcheck.oracles.history.History;
import dev.ackcheck.scenarios.Outlook;

/** Asks the real broker and the supervisor. */
record LiveOutlook(TrialPlan plan, Rig rig) implements Outlook {
    @Override
    public boolean consuming() {
        return plan.consuming();
    }

    @Override
    public boolean oneAtATime() {
        return !plan.known().anonymous().isEmpty();
    }

    @Override
    public long backlog() {
        return rig.session().backlog();
    }

    @Override
    public boolean waitsForBroker(History history) {
        return rig.supervisor.consumerIsStarting(history) || rig.session().timerRunning();
    }

    @Override
    public boolean isDeadLetter(String destination) {
        return plan.topology().isDeadLetter(destination);
    }

    @Override
    public boolean keepsFiles() {
        return rig.files().scratchIsUsed();
    }

    @Override
    public boolean inAFile(String message) {
        return rig.files().kept().anyMatch(kept -> kept.message().equals(message));
    }
}
