package dev.ackcheck.trial.process;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Says why an instance never became ready, from what the tap saw of it. */
record StartFailure(Target target, History history, Instance process) {
    private static final int NOT_EXECUTABLE = 126;
    private static final String ADDRESS =
            "Pass it ${broker.url} under env; if its address is fixed in code, set broker.listen to that port.";

    Obstacle exited(int code, boolean besideAnother) {
        if (code == ProcessTree.COMMAND_NOT_FOUND || code == NOT_EXECUTABLE) {
            return new Obstacle(
                    Cause.COMMAND_NOT_FOUND,
                    "The run command was not found, or cannot be executed. Install it, or correct run; it starts in the target file's folder.");
        }
        String what = subject() + " exited with code " + code + " before it "
                + (!program().is(Program.Role.CONSUMER)
                        ? "was ready"
                        : connected() ? "subscribed to " + source() : "connected to the broker")
                + ". ";
        if (code == 0 && !connected() && process.first()) {
            return new Obstacle(
                    Cause.TARGET_CRASHED,
                    what + "If it goes into the background, keep it in the foreground."
                            + (brokerless() ? "" : " " + ADDRESS));
        }
        if (!process.first()) {
            return new Obstacle(
                    Cause.TARGET_CRASHED,
                    what
                            + (besideAnother
                                    ? "It must be able to run beside a second instance: give each its own ${port}."
                                    : "It must be able to start again after a SIGKILL."));
        }
        return new Obstacle(
                Cause.TARGET_CRASHED,
                what
                        + refusal()
                                .orElse(
                                        connected() || brokerless() || program().isHandler()
                                                ? "Its output should say why."
                                                : ADDRESS));
    }

    Obstacle notReady(Duration waited) {
        String slow = " If it is only slow to start, set limits.start.";
        String time = " in " + waited.toSeconds() + " s. ";
        boolean subscribed = Readiness.subscribed(history, target.queue(), process.number(), Readiness.Seat.FIRST_LANE);
        if (!program().is(Program.Role.CONSUMER) && !program().is(Program.Role.PRODUCER)) {
            return new Obstacle(
                    Cause.NEVER_READY,
                    subject() + " did not "
                            + (program().ready() == null ? "send the database a statement" : "get ready") + time
                            + "Check its env and ready." + slow);
        }
        if (!program().is(Program.Role.CONSUMER) || (subscribed && program().is(Program.Role.PRODUCER))) {
            return new Obstacle(
                    Cause.NEVER_READY,
                    "The target did not open its trigger's port"
                            + (program().ready() == null ? "" : " and give the sign named in ready") + time
                            + "Pass it ${port}" + (brokerless() ? "" : " and ${broker.url}") + " under env." + slow);
        }
        if (!connected()) {
            return new Obstacle(
                    Cause.NEVER_CONNECTED, "The target did not connect to the broker" + time + ADDRESS + slow);
        }
        if (subscribed) {
            return new Obstacle(
                    Cause.NEVER_READY,
                    "The target subscribed, but did not give the sign named in ready" + time
                            + "Correct or remove ready." + slow);
        }
        List<String> others = history.events(Subscribed.class)
                .map(Subscribed::destination)
                .filter(name -> !name.equals(source()))
                .distinct()
                .toList();
        if (!others.isEmpty()) {
            return new Obstacle(
                    Cause.WRONG_QUEUE,
                    "The target reads " + String.join(", ", others) + ", not " + source() + ". Correct consumes.from."
                            + slow);
        }
        return new Obstacle(
                Cause.NEVER_READY,
                "The target connected, but did not subscribe to " + source() + time
                        + refusal().orElse("Check consumes.from.") + slow);
    }

    private Program program() {
        return process.program();
    }

    private String subject() {
        return program().name().isEmpty()
                ? "The target"
                : "The process " + program().name();
    }

    private Optional<String> refusal() {
        return history.first(Refused.class)
                .map(refused -> "The broker refused it: " + refused.reason()
                        + ". Make broker.topology list what the target does not create.");
    }

    private boolean connected() {
        return history.events(Connected.class).anyMatch(event -> event.instance() == process.number());
    }

    private String source() {
        return target.queue();
    }

    private boolean brokerless() {
        return target.broker().equals(Target.Broker.NONE);
    }
}
