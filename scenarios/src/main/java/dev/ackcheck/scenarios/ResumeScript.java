package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Reconnection;
import dev.ackcheck.oracles.history.Work;
import java.util.ArrayList;
import java.util.List;

/** resume: restart the broker under an idle consumer, and send it more. */
record ResumeScript(Profile profile) {
    private static final int PROBES = 6;

    List<Scenario> plays() {
        return List.of(profile.ifItFits(
                new Scenario.Scripted(Play.Kind.RESTART.play(), this::restart),
                profile.limits().outage().quick().plus(profile.limits().drain().quick()),
                ", or lower limits.outage"));
    }

    private void restart(Stage stage) {
        stage.start();
        FaultFree.finishOne(stage);
        stage.interruptBroker(Outage.STOPPED);
        // How long the broker is away matters only to a process that is still there.
        stage.await("an exit during the outage", profile.limits().outage(), history -> history.since(
                        BrokerInterrupted.class)
                .has(Exited.class));
        stage.recoverBroker();
        stage.require(
                history -> stage.sourceExists(),
                "The restart lost a transient queue or stream, and the target did not create it again. Make it durable, or list it in broker.topology.");
        // Spread out, since a consumer that reads only what is new would miss all that came before it was back.
        List<String> probes = new ArrayList<>();
        boolean reacted = false;
        int ignored = 0;
        while (!reacted && ignored < PROBES) {
            String probe = stage.message(Role.SUBJECT);
            probes.add(probe);
            stage.send(List.of(probe));
            long sentAt = stage.history().lastMillis();
            reacted = stage.reaches(
                    "a later message's work",
                    profile.limits().drain().dividedBy(PROBES),
                    history -> probes.stream().anyMatch(new Work(history)::done)
                            || history.since(BrokerInterrupted.class).has(Exited.class));
            ignored = new Reconnection(stage.history()).underWayAfter(sentAt) ? 0 : ignored + 1;
        }
        if (reacted) {
            stage.settle();
        } else {
            stage.note(new Stalled(profile.limits().drain().at(stage.pace()).toMillis()));
        }
    }
}
