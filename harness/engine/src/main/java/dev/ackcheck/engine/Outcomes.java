package dev.ackcheck.engine;

import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Result;
import java.nio.file.Path;
import org.junit.platform.engine.TestExecutionResult;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** What each verdict is to JUnit. */
final class Outcomes {
    /** An error and not an abort, since an aborted test leaves a build green. */
    static final class InconclusiveException extends RuntimeException {
        InconclusiveException(String message) {
            super(message, null, false, false);
        }
    }

    private Outcomes() {}

    static TestExecutionResult of(Result result, Path out) {
        return switch (result.verdict()) {
            case REFUTED, ACCEPTED -> TestExecutionResult.successful();
            case CONFIRMED -> {
                AssertionFailedError finding = new AssertionFailedError(ConsoleReport.details(result, out));
                // The engine's own frames say nothing about the target.
                finding.setStackTrace(new StackTraceElement[0]);
                yield TestExecutionResult.failed(finding);
            }
            case INCONCLUSIVE ->
                TestExecutionResult.failed(new InconclusiveException(ConsoleReport.details(result, out)));
            case BLOCKED, NOT_APPLICABLE -> TestExecutionResult.aborted(new TestAbortedException(result.summary()));
        };
    }
}
