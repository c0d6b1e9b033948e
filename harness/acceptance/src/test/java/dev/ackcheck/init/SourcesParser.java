package dev.ackcheck.init;

import dev.ackcheck.fuzz.Parser;
import java.nio.file.Path;
import java.util.List;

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
                        List.of("node"),
                        Path.of(""),
                        wiring,
                        new Observations(clues.sources().queue().orElse("q")))
                .render(true));
    }

    /** Jazzer slows each regular expression down. */
    @Override
    public int runs() {
        return 2000;
    }
}
