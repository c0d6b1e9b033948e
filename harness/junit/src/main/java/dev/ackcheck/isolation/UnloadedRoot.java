package dev.ackcheck.isolation;

import dev.ackcheck.junit.selection.MarkerDescriptor;
import java.util.List;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/** The root where the real engine was not needed, or could not be loaded. */
final class UnloadedRoot extends EngineDescriptor {
    private static final class FailingTest extends AbstractTestDescriptor {
        private final LoadFailure failure;

        FailingTest(TestDescriptor parent, LoadFailure failure) {
            super(parent.getUniqueId().append("problem", "load"), "Ackcheck can be loaded");
            this.failure = failure;
        }

        @Override
        public Type getType() {
            return Type.TEST;
        }
    }

    UnloadedRoot(UniqueId id) {
        super(id, "Ackcheck");
    }

    /** A failing test for each marker: an error in discovery would stop unrelated tests too. */
    static UnloadedRoot failing(UniqueId id, List<Class<?>> markers, LoadFailure failure) {
        UnloadedRoot root = new UnloadedRoot(id);
        if (markers.isEmpty()) {
            root.addChild(new FailingTest(root, failure));
        }
        markers.stream().distinct().forEach(marker -> {
            TestDescriptor container = new MarkerDescriptor(id, marker);
            container.addChild(new FailingTest(container, failure));
            root.addChild(container);
        });
        return root;
    }

    void report(EngineExecutionListener listener) {
        report(this, listener);
    }

    private static void report(TestDescriptor descriptor, EngineExecutionListener listener) {
        listener.executionStarted(descriptor);
        descriptor.getChildren().forEach(child -> report(child, listener));
        listener.executionFinished(
                descriptor,
                descriptor instanceof FailingTest test
                        ? TestExecutionResult.failed(test.failure)
                        : TestExecutionResult.successful());
    }
}
