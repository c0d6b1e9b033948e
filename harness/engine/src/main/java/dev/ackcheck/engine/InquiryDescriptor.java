package dev.ackcheck.engine;

import dev.ackcheck.spec.Target;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.FileSource;

/** The test that {@code reproduce} or {@code replay} runs. What it asks is in the configuration parameters. */
final class InquiryDescriptor extends AbstractTestDescriptor {
    static final String SEGMENT = "inquiry";

    InquiryDescriptor(UniqueId id, Target target) {
        super(id, target.name() + " inquiry", FileSource.from(target.file().toFile()));
    }

    static UniqueId idOf(UniqueId parent) {
        return parent.append(SEGMENT, "asked");
    }

    @Override
    public Type getType() {
        return Type.TEST;
    }
}
