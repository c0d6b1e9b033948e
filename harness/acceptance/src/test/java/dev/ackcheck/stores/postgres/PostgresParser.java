package dev.ackcheck.stores.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.fuzz.Parser;
import java.nio.ByteBuffer;
import java.util.List;

public final class PostgresParser implements Parser {
    private static final List<Integer> TYPES = List.of(16, 17, 20, 21, 23, 25, 700, 701, 1007, 1009, 1700, 2950, 3802);

    @Override
    public List<String> seeds() {
        return List.of(
                "begin; with a as (update s.\"T\" t set n = $1 from u returning *) insert into b select f(E'\\'', $x$;$x$) from a, (c join d) /* /* */ */; commit and chain",
                "\0\0\0\1\0\0\0\0\0\0\0\u0019\0\0\0\1\0\0\0\1\0\0\0\1a",
                // An array of two dimensions, one vast and one empty.
                "\0\0\0\2\0\0\0\0\0\0\0\u0019\177\377\377\377\0\0\0\1\0\0\0\0\0\0\0\1",
                "\0\0\0\u0010\0\3\0\0user\0a\0\0");
    }

    /** Any text is split, since it is the server that refuses bad SQL. */
    @Override
    public void check(byte[] input) {
        String text = Parser.text(input);
        for (Sql statement : Sql.split(text)) {
            assertThat(text.startsWith(statement.text(), statement.start())).isTrue();
            statement.chains();
        }
        TYPES.forEach(type -> Parser.mayRefuse(() -> BinaryValues.text(type, input)));
        Parser.mayRefuse(() -> Startup.read(input));
        Parser.mayRefuse(() -> Frames.fatal(input));
        Parser.mayRefuse(() -> Frames.value(ByteBuffer.wrap(input)));
        Parser.mayRefuse(() -> CopyData.text(List.of(input)));
    }
}
