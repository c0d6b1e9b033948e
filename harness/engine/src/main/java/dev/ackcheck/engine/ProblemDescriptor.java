package dev.ackcheck.engine;

import dev.ackcheck.spec.TargetFileException;
import java.nio.file.Path;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.FileSource;

/** Bad input, as a failing test: an error in discovery would stop unrelated tests too. */
final class ProblemDescriptor extends AbstractTestDescriptor {
    private final TargetFileException problem;

    ProblemDescriptor(UniqueId id, Path file, TargetFileException problem) {
        super(id, file + " is a valid target", FileSource.from(file.toFile()));
        this.problem = problem;
    }

    TargetFileException problem() {
        return problem;
    }

    @Override
    public Type getType() {
        return Type.TEST;
    }
}
