package dev.ackcheck.junit.selection;

import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;

/**
 * A marker class, in the one shape that no Surefire loses a failure from. It needs its class source directly under the
 * engine. Surefire 3.5.3 also drops a test unless its parent's display name is the class's full name, so the tests
 * must be direct children.
 */
public final class MarkerDescriptor extends AbstractTestDescriptor {
    public static final String SEGMENT = "class";

    public MarkerDescriptor(UniqueId engine, Class<?> marker) {
        super(idOf(engine, marker), marker.getName(), ClassSource.from(marker));
    }

    public static UniqueId idOf(UniqueId engine, Class<?> marker) {
        return engine.append(SEGMENT, marker.getName());
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }
}
