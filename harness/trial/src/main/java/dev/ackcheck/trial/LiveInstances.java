package dev.ackcheck.trial;

import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.scenarios.Instances;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;

/** Single instances of the consumer. */
record LiveInstances(Target target, Rig rig) implements Instances {
    @Override
    public int lanes() {
        return rig.session().lanes();
    }

    @Override
    public int launch(Hold connections) {
        int number = rig.supervisor.nextNumber();
        rig.holds.placeOnConnections(number, connections);
        rig.supervisor.start(target.programWith(Program.Role.CONSUMER).orElseThrow(), rig.environment());
        return number;
    }

    @Override
    public void terminate(int instance) {
        rig.supervisor.terminate(number -> number == instance);
    }

    @Override
    public void kill(int instance) {
        rig.supervisor.kill(number -> number == instance);
    }
}
