package dev.ackcheck.reports.formats;

import static dev.ackcheck.reports.formats.SarifParts.plain;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Location;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.nightly.BaselineFile;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** SARIF 2.1.0. Findings are results; what was refuted, accepted or left inconclusive is a notification, so that no viewer shows it as a defect. */
final class Sarif {
    private Sarif() {}

    /** {@code here} is the folder that the run started in. */
    static ObjectNode of(ResultsFile saved, @Nullable BaselineFile baseline, Path here) {
        ObjectNode log = SarifParts.log();
        ObjectNode run = (ObjectNode) log.at("/runs/0");
        ArrayNode rules = run.withArray("/tool/driver/rules");
        for (Oracle oracle : Oracle.values()) {
            describe(rules.addObject(), oracle, saved);
        }
        ArrayNode doubts = run.withArray("/invocations/0/toolExecutionNotifications");
        ArrayNode results = run.putArray("results");
        for (Result result : saved.results()) {
            if (result.verdict() == Verdict.INCONCLUSIVE) {
                doubts.addObject()
                        .put("level", "warning")
                        .putObject("message")
                        .put(
                                "text",
                                plain(result.id() + " is inconclusive. " + result.summary() + " " + result.reach()));
            } else if (result.verdict() == Verdict.REFUTED) {
                doubts.addObject()
                        .put("level", "note")
                        .putObject("message")
                        .put("text", plain(result.id() + " is refuted. " + result.reach()));
            } else if (result.verdict() == Verdict.ACCEPTED) {
                // GitHub ignores a suppression, and would show it as an open alert.
                doubts.addObject()
                        .put("level", "note")
                        .putObject("message")
                        .put("text", plain(result.id() + " is accepted. " + result.summary() + " " + result.reach()));
            } else if (result.severity() != null) {
                describe(results.addObject(), result, result.severity(), baseline, here);
            }
        }
        return log;
    }

    /** With the broker's rule and the fix of the oracle's first finding, if it has one. */
    private static void describe(ObjectNode rule, Oracle oracle, ResultsFile saved) {
        String title = oracle + " " + oracle.title();
        Optional<Result> finding = saved.results().stream()
                .filter(result -> result.oracle() == oracle && result.fix() != null)
                .findFirst();
        rule.put("id", oracle.toString()).put("name", oracle.title());
        rule.putObject("shortDescription").put("text", title);
        rule.putObject("fullDescription")
                .put("text", plain(finding.map(Result::rule).orElse(title)));
        rule.putObject("help")
                .put("text", plain(finding.map(Result::fix).orElse("ackcheck oracles says what it asks.")));
    }

    private static void describe(
            ObjectNode finding, Result result, Severity severity, @Nullable BaselineFile baseline, Path here) {
        finding.put("ruleId", result.oracle().toString())
                .put(
                        "level",
                        switch (severity) {
                            case BLOCKER, HIGH -> "error";
                            case MEDIUM -> "warning";
                            case LOW -> "note";
                        });
        finding.putObject("message")
                .put(
                        "text",
                        plain(result.target() + ": " + result.summary() + "\nFix: " + result.fix()
                                + (result.bounds() == null ? "" : "\nBounds: " + result.reach()) + "\nReplay: "
                                + result.replay()));
        SarifParts.locate(finding.putArray("locations").addObject(), Location.of(result), here);
        finding.putObject("partialFingerprints").put("ackcheckResult/v1", result.id());

        if (baseline != null) {
            finding.put("baselineState", baseline.changeOf(result) == BaselineFile.Change.NEW ? "new" : "unchanged");
        }
    }
}
