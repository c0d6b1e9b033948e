package dev.ackcheck.engine;

import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;

/** An {@link Ackcheck} class. Without its class source directly under the engine, Surefire reports no tests. */
final class MarkerDescriptor extends AbstractTestDescriptor {
    static final String SEGMENT = "class";

    MarkerDescriptor(UniqueId id, Class<?> marker) {
        super(id, marker.getSimpleName(), ClassSource.from(marker));
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }
}
