package dev.ackcheck.benchmark;

import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Sets each warm play against what it cannot avoid. */
class FloorBenchmark {
    @Test
    void measure() throws IOException {
        Table table = new Table(
                "A warm play over its floor",
                Stream.concat(Stream.of("Broker"), Stream.of(Fault.values()).map(fault -> fault.title))
                        .toArray(String[]::new));
        for (String broker : BareBroker.chosen()) {
            List<String> row = new ArrayList<>(List.of(broker));
            for (Fault fault : Fault.values()) {
                Result.PlayResult play = WarmPlays.play(broker, fault);
                double floor = Floor.secondsOf(WarmPlays.on(broker).history(play));
                row.add(Table.format("%.2f", play.seconds() / floor));
            }
            table.row(row.toArray());
        }
        table.print();
    }
}
