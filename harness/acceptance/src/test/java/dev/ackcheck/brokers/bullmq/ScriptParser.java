package dev.ackcheck.brokers.bullmq;

import dev.ackcheck.fuzz.Parser;
import dev.ackcheck.runtime.resp.Command;
import java.util.List;

public final class ScriptParser implements Parser {
    @Override
    public List<String> seeds() {
        return List.of(
                "EVALSHA h 1 b:q:stalled b:q: t \u0091\u00a11",
                "EVAL s 4 b:q:meta b:q:id b:q:completed b:q:events \u0093\u00a1p\u00a0\u00a1n {}",
                "EVALSHA h 11 b:q:wait b:q:active b:q:prioritized b:q:events b:q:stalled b:q:limiter b:q:delayed b:q:paused b:q:meta b:q:pc b:q:marker b:q: 1 \u0081\u00a5token\u00a1t");
    }

    @Override
    public void check(byte[] input) {
        Parser.mayRefuse(() -> Script.in(new Command(List.of(Parser.text(input).split(" ", -1))))
                .ifPresent(script -> {
                    Parser.mayRefuse(script::releases);
                    Parser.mayRefuse(script::renews);
                    Parser.mayRefuse(script::token);
                    Parser.mayRefuse(script::added);
                }));
    }
}
