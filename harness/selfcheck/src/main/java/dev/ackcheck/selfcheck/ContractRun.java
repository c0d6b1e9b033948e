package dev.ackcheck.selfcheck;

import dev.ackcheck.brokers.contract.Venue;
import dev.ackcheck.runtime.spi.Obstacle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** One launch of a broker's contract under JUnit, and what came of it. */
public final class ContractRun implements TestExecutionListener {
    // Held, since a logger that is collected forgets its level.
    private static final Logger NETTY = Logger.getLogger("io.netty");

    private final List<String> failures = new ArrayList<>();
    private final List<String> skips = new ArrayList<>();
    private Optional<String> obstacle = Optional.empty();
    private int passed;

    private ContractRun() {}

    /** Whether the distribution has a client for this broker. */
    public static boolean covers(String broker) {
        return Contracts.BY_BROKER.containsKey(broker);
    }

    public static ContractRun of(String broker, Venue venue) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(Contracts.BY_BROKER.get(broker)))
                .filters(EngineFilter.includeEngines("junit-jupiter"))
                .enableImplicitConfigurationParameters(false)
                // A server that hangs must fail its test, and not the user's patience.
                .configurationParameter("junit.jupiter.execution.timeout.testable.method.default", "5m")
                .configurationParameter(Contracts.PROVIDER, venue.provider());
        if (venue.image() != null) {
            request.configurationParameter(Contracts.IMAGE, venue.image());
        }
        // Netty prints a stack trace for a client that connects just as its test ends.
        NETTY.setLevel(Level.SEVERE);
        ContractRun run = new ContractRun();
        LauncherFactory.create().execute(request.build(), run);
        return run;
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable why = result.getThrowable().orElse(null);
        if (why == null) {
            passed += test.isTest() ? 1 : 0;
        } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            skips.add(test.getDisplayName() + ": " + why.getMessage());
        } else if (test.isContainer() && why instanceof Obstacle) {
            obstacle = Optional.of(String.valueOf(why.getMessage()));
        } else {
            failures.add(test.getDisplayName() + ": " + why);
        }
    }

    public int passed() {
        return passed;
    }

    public List<String> failures() {
        return failures;
    }

    public List<String> skips() {
        return skips;
    }

    /** Why the server did not start, if it did not. */
    public Optional<String> obstacle() {
        return obstacle;
    }
}
