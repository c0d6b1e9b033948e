package dev.ackcheck.isolation;

import dev.ackcheck.junit.selection.Selection;
import java.util.function.Supplier;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.UniqueId;

/** Stands in front of the real engine, and loads it only for a request that has something for it. */
public final class IsolatedEngine implements TestEngine {
    private final Supplier<TestEngine> real;

    public IsolatedEngine() {
        this(EmbeddedEngine::get);
    }

    IsolatedEngine(Supplier<TestEngine> real) {
        this.real = real;
    }

    @Override
    public String getId() {
        return Selection.ENGINE_ID;
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
        Selection selection = Selection.of(request, id);
        if (selection.isEmpty()) {
            return new UnloadedRoot(id);
        }
        try {
            return real.get().discover(request, id);
        } catch (LoadFailure e) {
            return UnloadedRoot.failing(id, selection.markers(), e);
        }
    }

    @Override
    public void execute(ExecutionRequest request) {
        if (request.getRootTestDescriptor() instanceof UnloadedRoot root) {
            root.report(request.getEngineExecutionListener());
        } else {
            real.get().execute(request);
        }
    }
}
