package dev.ackcheck.runtime.resp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.codec.StringCodec;
import io.lettuce.core.output.CommandOutput;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Resp} from the steps of Lettuce's decoder. */
final class RespBuilder extends CommandOutput<String, String, Resp> {
    static final StringCodec CODEC = new StringCodec(ISO_8859_1);

    private record Open(int size, boolean map, List<Resp> items) {}

    private final Deque<Open> open = new ArrayDeque<>();

    RespBuilder() {
        super(CODEC, Resp.NULL);
    }

    @Override
    public void set(@Nullable ByteBuffer bytes) {
        byte[] copy = new byte[bytes == null ? 0 : bytes.remaining()];
        if (bytes != null) {
            bytes.get(copy);
        }
        add(new String(copy, ISO_8859_1));
    }

    @Override
    public void set(long number) {
        add(Long.toString(number));
    }

    @Override
    public void set(double number) {
        add(Double.toString(number));
    }

    @Override
    public void set(boolean truth) {
        add(Boolean.toString(truth));
    }

    @Override
    public void setError(ByteBuffer bytes) {
        add(new Resp(UTF_8.decode(bytes).toString(), List.of(), true));
    }

    @Override
    public void multi(int count) {
        begin(count, false);
    }

    @Override
    public void multiMap(int count) {
        begin(2 * count, true);
    }

    private void begin(int size, boolean map) {
        if (size <= 0) {
            add(Resp.NULL);
        } else {
            open.push(new Open(size, map, new ArrayList<>()));
        }
    }

    private void add(String text) {
        add(new Resp(text, List.of(), false));
    }

    private void add(Resp value) {
        Open parent = open.peek();
        if (parent == null) {
            output = value;
            return;
        }
        parent.items().add(value);
        if (parent.items().size() == parent.size()) {
            open.pop();
            add(new Resp("", parent.map() ? pairs(parent.items()) : parent.items(), false));
        }
    }

    private static List<Resp> pairs(List<Resp> flat) {
        return IntStream.range(0, flat.size() / 2)
                .mapToObj(i -> new Resp("", flat.subList(2 * i, 2 * i + 2), false))
                .toList();
    }
}
