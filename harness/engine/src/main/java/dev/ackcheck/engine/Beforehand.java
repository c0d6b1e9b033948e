package dev.ackcheck.engine;

import dev.ackcheck.run.BrokerTypes;
import dev.ackcheck.run.Groundwork;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.process.HostNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What a launcher needs of the harness outside a run. */
public final class Beforehand {
    /** The system property that hands what {@link #buildAndFetch} returned, as a JSON file, to an isolated run. */
    public static final String ISOLATED = Groundwork.PROPERTY;

    private Beforehand() {}

    public static Object buildAndFetch(List<Target> targets, Path out, Consumer<String> progress) {
        return Groundwork.lay(targets, out, progress);
    }

    public static Object targetSchema() {
        return BrokerTypes.targetReader().schema();
    }

    /** Writes the copy of /etc/hosts that an isolated run may add to. */
    public static Path ownHostsFile(Path folder) throws IOException {
        return HostNames.copyInto(folder);
    }
}
