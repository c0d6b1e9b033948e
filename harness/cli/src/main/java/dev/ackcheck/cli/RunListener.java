package dev.ackcheck.cli;

import dev.ackcheck.engine.Parameters;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.Result;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Collects what the engine reports. A failure that came with no result is a crash. */
final class RunListener implements TestExecutionListener {
    private final Progress progress;
    private final Map<TestIdentifier, Result> results = new ConcurrentHashMap<>();
    private final List<String> times = new CopyOnWriteArrayList<>();
    private final List<String> crashes = new CopyOnWriteArrayList<>();

    RunListener(Progress progress) {
        this.progress = progress;
    }

    @Override
    public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
        entry.getKeyValuePairs().forEach((key, value) -> {
            switch (key) {
                case Parameters.STEP -> progress.step(value);
                case Parameters.PROVISIONAL -> progress.provisional(value);
                case Parameters.TIME -> times.add(value);
                case Parameters.PAUSE -> progress.pause(value);
                case Parameters.RESULT -> {
                    Result result = Json.read(value, Result.class);
                    results.put(test, result);
                    progress.result(result);
                }
                default -> {}
            }
        });
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult outcome) {
        if (!results.containsKey(test)) {
            outcome.getThrowable().ifPresent(crash -> crashes.add(crash.toString()));
        }
    }

    List<Result> results() {
        return List.copyOf(results.values());
    }

    List<String> times() {
        return times;
    }

    List<String> crashes() {
        return crashes;
    }
}
