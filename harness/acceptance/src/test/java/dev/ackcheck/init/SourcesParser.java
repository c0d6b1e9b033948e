package dev.ackcheck.init;

import dev.ackcheck.fuzz.Parser;
import dev.ackcheck.scan.payload.Expected;
import java.util.List;
import java.util.Map;

public final class SourcesParser implements Parser {
    @Override
    public List<String> seeds() {
        return List.of(
                "const { PORT } = process.env; amqp(process.env.AMQP_URL || 'amqp://localhost:5673').consume('q', m => m.orderId); ${API:http://x/v1}");
    }

    @Override
    public void check(byte[] input) {
        Clues clues = Clues.in(new Sources(List.of(Parser.text(input))));
        Wiring.of(clues, List.of()).ifPresent(wiring -> new Draft(
                        new Launch(null, List.of("node"), Map.of()),
                        wiring,
                        new Observations(clues.sources().queue().orElse("q"), false),
                        new Message(Expected.NOTHING, clues.sources(), "kafka"),
                        Draft.Found.NOTHING,
                        null)
                .render(true));
    }

    /** Jazzer slows each regular expression down. */
    @Override
    public int runs() {
        return 2000;
    }
}
