package dev.ackcheck.engine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.ackcheck.junit.selection.MarkerDescriptor;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsLock;
import dev.ackcheck.run.OracleRun;
import dev.ackcheck.run.Overlap;
import dev.ackcheck.run.Run;
import dev.ackcheck.run.RunOptions;
import dev.ackcheck.run.TargetRun;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;

/** Runs the discovered tests: every build first, then the targets. */
final class Execution {

    private final TestDescriptor root;
    private final EngineExecutionListener listener;
    private final ConfigurationParameters parameters;
    private final ContextLoader caller = ContextLoader.current();
    private final Map<Path, TargetRun> prepared = new ConcurrentHashMap<>();

    Execution(ExecutionRequest request) {
        root = request.getRootTestDescriptor();
        listener = request.getEngineExecutionListener();
        parameters = request.getConfigurationParameters();
    }

    void execute() {
        report(root, () -> {
            if (trialsUnder(root).isEmpty()) {
                runChildren(root, jobs -> {}, tests -> Execution::nothing);
            } else {
                // JDBC looks for drivers once in a JVM, with the context loader. Later tests need it to be theirs.
                DriverManager.getDrivers();
                ContextLoader.OWN.run(
                        () -> runTargets(Parameters.options(parameters, up -> publish(root, Parameters.PAUSE, up))));
            }
            return TestExecutionResult.successful();
        });
    }

    private void runTargets(RunOptions options) {
        ResultsLock results = ResultsLock.await(options.out());
        try (results;
                Workers workers = new Workers(Parameters.jobs(parameters));
                Run run = new Run(
                        options,
                        step -> publish(root, Parameters.STEP, step),
                        time -> publish(root, Parameters.TIME, time))) {
            workers.runAll(List.of(() -> {
                trialsUnder(root)
                        .forEach(found ->
                                prepared.computeIfAbsent(found.target().file(), file -> run.prepare(found.target())));
                return Execution::nothing;
            }));
            runChildren(root, workers::runAll, tests -> runTests(tests, run, options));
        }
    }

    /** Each target is one job, with or without a container of its own. */
    private void runChildren(
            TestDescriptor parent,
            Consumer<List<Supplier<Runnable>>> runJobs,
            Function<List<TrialDescriptor>, Runnable> runTests) {
        List<Supplier<Runnable>> jobs = new ArrayList<>();
        for (TestDescriptor child : parent.getChildren()) {
            if (child instanceof TargetDescriptor) {
                jobs.add(() -> begin(child, () -> {
                    Runnable rest = runTests.apply(trialsUnder(child));
                    return () -> {
                        rest.run();
                        return TestExecutionResult.successful();
                    };
                }));
            } else if (child instanceof ProblemDescriptor broken) {
                report(child, () -> TestExecutionResult.failed(broken.problem()));
            } else if (child instanceof MarkerDescriptor) {
                report(child, () -> {
                    runChildren(child, runJobs, runTests);
                    return TestExecutionResult.successful();
                });
            }
        }
        if (parent instanceof MarkerDescriptor) {
            byTarget(trialsUnder(parent)).forEach(tests -> jobs.add(() -> runTests.apply(tests)));
        }
        runJobs.accept(jobs);
    }

    /** Plays one target's first passes, and returns what waits for its patient plays. */
    private Runnable runTests(List<TrialDescriptor> tests, Run run, RunOptions options) {
        List<Runnable> rest = run.overlap().map(tests, test -> firstPass(test, run.overlap(), options.out()));
        Runnable all = () -> rest.forEach(Runnable::run);
        if (!options.serial()) {
            return all;
        }
        all.run();
        return Execution::nothing;
    }

    private Runnable firstPass(TrialDescriptor test, Overlap overlap, Path out) {
        TargetRun run = requireNonNull(prepared.get(test.target().file()));
        if (!(test instanceof OracleDescriptor check)) {
            report(test, () -> Outcomes.of(published(test, run.answer(Inquiries.in(parameters))), out));
            return Execution::nothing;
        }
        OracleRun oracle = run.begin(check.oracle());
        if (oracle.isSkipped()) {
            String reason = published(test, oracle.playFirstPass().finish()).summary();
            caller.run(() -> listener.executionSkipped(test, reason));
            return Execution::nothing;
        }
        caller.run(() -> listener.executionStarted(test));
        if (attempt(test, oracle::playFirstPass).isEmpty()) {
            return Execution::nothing;
        }
        Runnable finish = () -> end(test, () -> Outcomes.of(published(test, oracle.finish()), out));
        if (oracle.patientPlays() == 0) {
            finish.run();
            return Execution::nothing;
        }
        publish(
                test,
                Parameters.PROVISIONAL,
                "%s  %s %s  nothing proved so far; %d patient play(s) follow"
                        .formatted(
                                test.target().name(),
                                check.oracle(),
                                check.oracle().title(),
                                oracle.patientPlays()));
        return overlap.start(finish);
    }

    private static void nothing() {}

    private Result published(TestDescriptor test, Result result) {
        publish(test, Parameters.RESULT, Json.write(result));
        return result;
    }

    /** Starts a test or container, and returns what ends it. */
    private Runnable begin(TestDescriptor descriptor, Supplier<Supplier<TestExecutionResult>> firstPart) {
        caller.run(() -> listener.executionStarted(descriptor));
        Optional<Supplier<TestExecutionResult>> rest = attempt(descriptor, firstPart);
        return () -> rest.ifPresent(body -> end(descriptor, body));
    }

    private void report(TestDescriptor descriptor, Supplier<TestExecutionResult> body) {
        begin(descriptor, () -> body).run();
    }

    private void end(TestDescriptor descriptor, Supplier<TestExecutionResult> body) {
        attempt(descriptor, body).ifPresent(result -> finish(descriptor, result));
    }

    /** A failure ends the test or container, and leaves nothing. */
    private <T> Optional<T> attempt(TestDescriptor descriptor, Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (RuntimeException e) {
            finish(descriptor, TestExecutionResult.failed(e));
            if (e instanceof CancellationException && !descriptor.equals(root)) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private void finish(TestDescriptor descriptor, TestExecutionResult result) {
        caller.run(() -> listener.executionFinished(descriptor, result));
    }

    private void publish(TestDescriptor descriptor, String key, String value) {
        if (parameters.getBoolean(Parameters.REPORT_ENTRIES).orElse(false)) {
            caller.run(() -> listener.reportingEntryPublished(descriptor, ReportEntry.from(key, value)));
        }
    }

    private static Collection<List<TrialDescriptor>> byTarget(List<TrialDescriptor> tests) {
        return tests.stream()
                .collect(groupingBy(test -> test.target().file(), LinkedHashMap::new, toList()))
                .values();
    }

    private static List<TrialDescriptor> trialsUnder(TestDescriptor parent) {
        return parent.getChildren().stream()
                .flatMap(child -> child instanceof TrialDescriptor test ? Stream.of(test) : trialsUnder(child).stream())
                .toList();
    }
}
