package dev.ackcheck.engine;

import dev.ackcheck.spec.Target;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.FileSource;

/** A test that runs a target. */
abstract class TrialDescriptor extends AbstractTestDescriptor {
    private final Target target;

    TrialDescriptor(UniqueId id, Target target, String question) {
        // Build tools show only the leaf's name, so it carries the target's too.
        super(id, target.name() + " " + question, FileSource.from(target.file().toFile()));
        this.target = target;
    }

    Target target() {
        return target;
    }

    @Override
    public Type getType() {
        return Type.TEST;
    }
}
