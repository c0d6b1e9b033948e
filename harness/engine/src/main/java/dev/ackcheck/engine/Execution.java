package dev.ackcheck.engine;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.Result;
import dev.ackcheck.run.Run;
import dev.ackcheck.run.RunOptions;
import dev.ackcheck.run.TargetRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;

/** Runs the discovered tests: every build first, then the targets, several at once if that was asked for. */
final class Execution {
    private final TestDescriptor root;
    private final EngineExecutionListener listener;
    private final ConfigurationParameters parameters;
    private final Map<Path, TargetRun> prepared = new ConcurrentHashMap<>();

    Execution(ExecutionRequest request) {
        root = request.getRootTestDescriptor();
        listener = request.getEngineExecutionListener();
        parameters = request.getConfigurationParameters();
    }

    void execute() {
        report(root, () -> {
            if (targetsUnder(root).isEmpty()) {
                runChildren(root, targets -> {});
            } else {
                runTargets(Parameters.options(parameters, up -> publish(root, Parameters.PAUSE, up)));
            }
            return TestExecutionResult.successful();
        });
    }

    private void runTargets(RunOptions options) {
        try (Workers workers = new Workers(Parameters.jobs(parameters));
                Run run = new Run(
                        options,
                        step -> publish(root, Parameters.STEP, step),
                        time -> publish(root, Parameters.TIME, time))) {
            workers.runAll(List.of(() -> targetsUnder(root)
                    .forEach(found ->
                            prepared.computeIfAbsent(found.target().file(), file -> run.prepare(found.target())))));
            runChildren(
                    root,
                    targets -> workers.runAll(targets.stream()
                            .<Runnable>map(target -> () -> runTarget(target, options.out()))
                            .toList()));
        }
    }

    private void runChildren(TestDescriptor parent, Consumer<List<TargetDescriptor>> runTargets) {
        List<TargetDescriptor> targets = new ArrayList<>();
        for (TestDescriptor child : parent.getChildren()) {
            if (child instanceof TargetDescriptor target) {
                targets.add(target);
            } else if (child instanceof ProblemDescriptor broken) {
                report(child, () -> TestExecutionResult.failed(broken.problem()));
            } else {
                report(child, () -> {
                    runChildren(child, runTargets);
                    return TestExecutionResult.successful();
                });
            }
        }
        runTargets.accept(targets);
    }

    private void runTarget(TargetDescriptor target, Path out) {
        TargetRun run = requireNonNull(prepared.get(target.target().file()));
        report(target, () -> {
            for (TestDescriptor test : target.getChildren()) {
                if (!(test instanceof OracleDescriptor check)) {
                    report(test, () -> Outcomes.of(published(test, run.answer(Inquiries.in(parameters))), out));
                } else if (run.skips(check.oracle())) {
                    listener.executionSkipped(
                            test, published(test, run.judge(check.oracle())).summary());
                } else {
                    report(test, () -> Outcomes.of(published(test, run.judge(check.oracle())), out));
                }
            }
            return TestExecutionResult.successful();
        });
    }

    private Result published(TestDescriptor test, Result result) {
        publish(test, Parameters.RESULT, Json.write(result));
        return result;
    }

    private void report(TestDescriptor descriptor, Supplier<TestExecutionResult> body) {
        listener.executionStarted(descriptor);
        try {
            listener.executionFinished(descriptor, body.get());
        } catch (RuntimeException e) {
            listener.executionFinished(descriptor, TestExecutionResult.failed(e));
            if (e instanceof CancellationException && !descriptor.equals(root)) {
                throw e;
            }
        }
    }

    private void publish(TestDescriptor descriptor, String key, String value) {
        if (parameters.getBoolean(Parameters.REPORT_ENTRIES).orElse(false)) {
            listener.reportingEntryPublished(descriptor, ReportEntry.from(key, value));
        }
    }

    private static List<TargetDescriptor> targetsUnder(TestDescriptor parent) {
        return parent.getChildren().stream()
                .flatMap(child ->
                        child instanceof TargetDescriptor target ? Stream.of(target) : targetsUnder(child).stream())
                .toList();
    }
}
