package dev.ackcheck.brokers.redis;

import dev.ackcheck.fuzz.Parser;
import dev.ackcheck.runtime.resp.Command;
import java.util.List;

public final class StreamParser implements Parser {
    @Override
    public List<String> seeds() {
        return List.of(
                "XREADGROUP GROUP g c COUNT 1 STREAMS a b > 0", "XACKDEL s g IDS 1 1-0", "XADD s MAXLEN ~ 100 * a b");
    }

    /** A wrong command is the server's to refuse, so none may spoil the trial. */
    @Override
    public void check(byte[] input) {
        Command command = new Command(List.of(Parser.text(input).split(" ", -1)));
        StreamSyntax.reads(command);
        StreamSyntax.readOptions(command);
        StreamSyntax.ackedIds(command);
        StreamSyntax.maxLength(command);
    }
}
