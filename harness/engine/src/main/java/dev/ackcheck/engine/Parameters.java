package dev.ackcheck.engine;

import dev.ackcheck.run.RunOptions;
import dev.ackcheck.runtime.providers.Providers;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.junit.platform.engine.ConfigurationParameters;

/** The engine's configuration parameters, and the keys of the report entries that it publishes. */
public final class Parameters {
    public static final String OUT = "ackcheck.out";
    public static final String PROVIDER = "ackcheck.provider";
    public static final String REAL_TIME = "ackcheck.real-time";
    /** Set to true for short windows and fast-forward alone. A timer of the target's own can then hide a defect, or pass for one. */
    public static final String QUICK = "ackcheck.quick";

    public static final String SEED = "ackcheck.seed";
    public static final String JOBS = "ackcheck.jobs";
    /** Set to true to ask a JVM target where a finding is, even if its file has a {@code source}. */
    public static final String LOCATE = "ackcheck.locate";

    /** Set to true for an entry of this key before a replay's fault. The trial waits for its listeners to return. */
    public static final String PAUSE = "ackcheck.pause";

    /** Set to true for a {@link #STEP} entry at each step, a {@link #TIME} entry after it, and a {@link #RESULT} entry, in JSON, for each test. */
    public static final String REPORT_ENTRIES = "ackcheck.report-entries";

    public static final String STEP = "ackcheck.step";
    public static final String TIME = "ackcheck.time";
    public static final String PROVISIONAL = "ackcheck.provisional";
    public static final String RESULT = "ackcheck.result";

    private static final int TARGETS_A_CORE = 4;

    private Parameters() {}

    static RunOptions options(ConfigurationParameters parameters, Consumer<String> pause) {
        String provider =
                parameters.get(PROVIDER).filter(name -> !name.isBlank()).orElse(null);
        if (provider != null && !Providers.NAMES.contains(provider)) {
            throw new IllegalArgumentException(PROVIDER + " is " + provider + ". Use one of " + Providers.NAMES + ".");
        }
        return new RunOptions(
                Path.of(parameters.get(OUT).orElse("target/ackcheck")),
                provider,
                parameters.getBoolean(REAL_TIME).orElse(false),
                parameters.getBoolean(QUICK).orElse(false),
                isSerial(parameters),
                parameters.get(SEED, Long::parseLong).orElseGet(() -> ThreadLocalRandom.current()
                        .nextLong(1_000_000_000)),
                parameters.getBoolean(LOCATE).orElse(false),
                parameters.getBoolean(PAUSE).orElse(false) ? pause : null);
    }

    static boolean isSerial(ConfigurationParameters parameters) {
        return jobs(parameters) == 1;
    }

    /** By default enough to fill the processors, and so few that verdicts come as the run goes. */
    static int jobs(ConfigurationParameters parameters) {
        return Math.max(
                1,
                parameters
                        .get(JOBS, Integer::parseInt)
                        .orElse(TARGETS_A_CORE * Runtime.getRuntime().availableProcessors()));
    }
}
