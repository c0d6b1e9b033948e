package dev.ackcheck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    @TempDir
    Path folder;

    @Test
    void aBlockedOracleThatWasNamedLeavesEveryMergeUndecided() throws IOException {
        save("orders", Verdict.REFUTED, true);
        save("billing", Verdict.BLOCKED, true);

        assertThat(report("merged", "orders", "billing")).isEqualTo(3);
        assertThat(report("again", "merged")).isEqualTo(3);
    }

    @Test
    void oneThatOnlyAnotherRunNamedDoesNot() throws IOException {
        save("orders", Verdict.REFUTED, true);
        save("billing", Verdict.BLOCKED, false);

        assertThat(report("merged", "orders", "billing")).isZero();
    }

    private int report(String out, String... runs) {
        return Main.commandLine()
                .execute(Stream.concat(
                                Stream.of("report", "--out=" + folder.resolve(out)),
                                Stream.of(runs).map(run -> folder.resolve(run).toString()))
                        .toArray(String[]::new));
    }

    private void save(String target, Verdict verdict, boolean named) throws IOException {
        Result result = new Result(
                Result.idOf(target, Oracle.V296),
                target,
                Oracle.V296,
                verdict,
                List.of(),
                null,
                null,
                "",
                "",
                null,
                null,
                null,
                List.of(),
                "",
                new Result.BrokerUsed("rabbitmq", null, null),
                0,
                List.of(new Result.PlayResult("play", verdict, null, "", null, Map.of(), 0, null, null, null, null)),
                null,
                List.of(),
                null);
        ResultsFile run = ResultsFile.of(7, List.of(result));
        new Conclusion().conclude(run.naming(id -> named), folder.resolve(target), false);
    }
}
