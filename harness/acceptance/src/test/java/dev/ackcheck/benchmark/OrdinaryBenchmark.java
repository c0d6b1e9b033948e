package dev.ackcheck.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.benchmark.ordinary.Billing;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Sets each warm play against a test of the same fault on the same program, written without Ackcheck. */
class OrdinaryBenchmark {
    private static final Duration DEFAULT_LEASE = Duration.ofSeconds(30);
    private static final Duration SHORT_LEASE = Duration.ofSeconds(3);
    private static final Duration STAGGER = Duration.ofSeconds(12);

    private final List<String> failures = new CopyOnWriteArrayList<>();

    @Test
    void measure() throws IOException {
        BareBroker.installPrograms();
        Map<List<Object>, CompletableFuture<Double>> waiting = startThoseThatWaitOutALease();
        waiting.values().forEach(CompletableFuture::join);
        Table table = new Table(
                "Seconds, and how many times longer than the play",
                "Fault",
                "Broker",
                "Ackcheck",
                "Default timers",
                "Short timers");
        for (Fault fault : Fault.values()) {
            for (String broker : BareBroker.chosen()) {
                double play = WarmPlays.play(broker, fault).seconds();
                double shortened = time(fault, broker, SHORT_LEASE);
                double usual = fault.waitsOutLease()
                        ? waiting.get(List.of(fault, broker)).join()
                        : shortened;
                table.row(
                        fault.title,
                        broker,
                        Table.format("%.1f", play),
                        against(usual, play),
                        against(shortened, play));
            }
        }
        table.print();
        assertThat(failures).isEmpty();
    }

    /** They sleep for most of their time, so each may begin once the one before has started its broker. */
    private Map<List<Object>, CompletableFuture<Double>> startThoseThatWaitOutALease() {
        Map<List<Object>, CompletableFuture<Double>> tests = new HashMap<>();
        for (Fault fault :
                Stream.of(Fault.values()).filter(Fault::waitsOutLease).toList()) {
            for (String broker : BareBroker.chosen()) {
                Executor later = CompletableFuture.delayedExecutor(
                        tests.size() * STAGGER.toSeconds(), TimeUnit.SECONDS, task -> new Thread(task).start());
                tests.put(
                        List.of(fault, broker),
                        CompletableFuture.supplyAsync(() -> time(fault, broker, DEFAULT_LEASE), later));
            }
        }
        return tests;
    }

    private static String against(double seconds, double play) {
        return Table.format("%.1f (%.1f)", seconds, seconds / play);
    }

    private double time(Fault fault, String broker, Duration lease) {
        long began = System.nanoTime();
        EngineExecutionResults results = EngineTestKit.engine("junit-jupiter")
                .selectors(DiscoverySelectors.selectClass(fault.ordinary))
                .configurationParameters(Map.of(Billing.BROKER, broker, Billing.LEASE, lease.toString()))
                .execute();
        double seconds = (System.nanoTime() - began) / 1e9;
        results.allEvents().failed().stream()
                .forEach(failure -> failures.add(fault.title + " on " + broker + ", " + lease + ": " + failure));
        return results.testEvents().succeeded().count() == 1 ? seconds : Double.NaN;
    }
}
