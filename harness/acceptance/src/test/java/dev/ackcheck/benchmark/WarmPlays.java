package dev.ackcheck.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.acceptance.Cell;
import dev.ackcheck.acceptance.EngineRun;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The five faults on each broker, one trial at a time. Every play follows a control, so none waits for a server. */
final class WarmPlays {
    private static final Map<String, EngineRun> RUNS = new HashMap<>();

    private WarmPlays() {}

    static EngineRun on(String broker) throws IOException {
        if (!RUNS.containsKey(broker)) {
            List<Cell> cells =
                    Stream.of(Fault.values()).map(fault -> fault.cellOn(broker)).toList();
            RUNS.put(broker, EngineRun.quick("warm-" + broker, Cell.write(cells, Cell::name, Cell::targetFile), 1));
        }
        return RUNS.get(broker);
    }

    static Result.PlayResult play(String broker, Fault fault) throws IOException {
        Result.PlayResult play = on(broker).play(fault.cellOn(broker).id(), fault.play);
        assertThat(play.verdict()).as(play.summary()).isEqualTo(Verdict.REFUTED);
        return play;
    }
}
