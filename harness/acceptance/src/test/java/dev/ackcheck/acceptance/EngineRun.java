package dev.ackcheck.acceptance;

import dev.ackcheck.engine.AckcheckEngine;
import dev.ackcheck.engine.Parameters;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.reports.HistoryFile;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;

/** One run of the engine in this JVM. Its results stay under target/runs, to read after a failure. */
public record EngineRun(Path out, EngineExecutionResults events, Map<String, Result> results) {
    public static final String PROVIDER = System.getProperty(Parameters.PROVIDER, "");
    public static final int JOBS =
            Integer.getInteger(Parameters.JOBS, 4 * Runtime.getRuntime().availableProcessors());

    static EngineRun of(String name, List<Expectation> targets, boolean realTime) {
        return of(name, targets, realTime, JOBS);
    }

    public static EngineRun of(String name, List<Expectation> targets, boolean realTime, int jobs) {
        return of(name, targets, jobs, Map.of(Parameters.REAL_TIME, Boolean.toString(realTime)));
    }

    public static EngineRun quick(String name, List<Expectation> targets, int jobs) {
        return of(name, targets, jobs, Map.of(Parameters.QUICK, "true"));
    }

    private static EngineRun of(String name, List<Expectation> targets, int jobs, Map<String, String> pace) {
        Path out = Path.of("target/runs", name);
        EngineExecutionResults events = EngineTestKit.engine(AckcheckEngine.ID)
                .selectors(targets.stream()
                        .map(target ->
                                DiscoverySelectors.selectUniqueId(AckcheckEngine.idOf(target.file(), target.oracle())))
                        .toArray(DiscoverySelector[]::new))
                .configurationParameters(Map.of(
                        Parameters.OUT,
                        out.toString(),
                        Parameters.JOBS,
                        Integer.toString(jobs),
                        Parameters.PROVIDER,
                        PROVIDER))
                .configurationParameters(pace)
                .execute();
        return new EngineRun(out, events, resultsIn(out));
    }

    public static Map<String, Result> resultsIn(Path out) {
        return ResultsFile.read(out).results().stream().collect(Collectors.toMap(Result::id, result -> result));
    }

    Stream<DynamicTest> checks(List<Expectation> targets) {
        return targets.stream()
                .map(target -> DynamicTest.dynamicTest(target.id() + " is " + target.verdict(), () -> {
                    target.check(results.get(target.id()));
                    PlayVerdicts.check(results.get(target.id()));
                    Fixes.check(target, results.get(target.id()));
                }));
    }

    public Result.PlayResult play(String id, String play) {
        return results.get(id).plays().stream()
                .filter(found -> found.play().equals(play))
                .findFirst()
                .orElseThrow();
    }

    public History history(Result.PlayResult play) throws IOException {
        return HistoryFile.read(out.resolve(play.history()));
    }
}
