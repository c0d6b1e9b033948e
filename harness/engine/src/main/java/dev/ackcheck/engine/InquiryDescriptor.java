package dev.ackcheck.engine;

import dev.ackcheck.spec.Target;
import org.junit.platform.engine.UniqueId;

/** The test that {@code reproduce} or {@code replay} runs. What it asks is in the configuration parameters. */
final class InquiryDescriptor extends TrialDescriptor {
    static final String SEGMENT = "inquiry";

    InquiryDescriptor(UniqueId id, Target target) {
        super(id, target, "inquiry");
    }

    static UniqueId idOf(UniqueId parent) {
        return parent.append(SEGMENT, "asked");
    }
}
