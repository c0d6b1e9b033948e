package dev.ackcheck.engine;

import dev.ackcheck.run.Places;
import dev.ackcheck.spec.Target;
import java.nio.file.Path;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.FileSource;

/** A target file that could be read, and that no marker class names. */
final class TargetDescriptor extends AbstractTestDescriptor {
    static final String SEGMENT = "target";

    private final Target target;

    TargetDescriptor(UniqueId id, Target target) {
        super(id, target.name(), FileSource.from(target.file().toFile()));
        this.target = target;
    }

    static UniqueId idOf(UniqueId parent, Path file) {
        return parent.append(SEGMENT, Places.shown(file.toAbsolutePath().normalize()));
    }

    Target target() {
        return target;
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }
}
