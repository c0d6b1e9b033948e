package dev.ackcheck.engine;

import dev.ackcheck.junit.selection.Selection;
import dev.ackcheck.oracles.Oracle;
import java.nio.file.Path;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.UniqueId;

/** Runs target files as tests. */
public final class AckcheckEngine implements TestEngine {
    public static final String ID = Selection.ENGINE_ID;

    /** The unique id that selects one oracle on one target file, whatever the file is called. */
    public static UniqueId idOf(Path targetFile, Oracle oracle) {
        return OracleDescriptor.idOf(TargetDescriptor.idOf(UniqueId.forEngine(ID), targetFile), oracle);
    }

    /** The unique id that selects what the parameters of {@link Inquiries} ask of one target file. */
    public static UniqueId inquiryIdOf(Path targetFile) {
        return InquiryDescriptor.idOf(TargetDescriptor.idOf(UniqueId.forEngine(ID), targetFile));
    }

    @Override
    public String getId() {
        return ID;
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
        Selection selection = Selection.of(request, id);
        Discovery discovery = new Discovery(id);
        return ContextLoader.OWN.get(() -> discovery.resolve(selection));
    }

    @Override
    public void execute(ExecutionRequest request) {
        new Execution(request).execute();
    }
}
