package dev.ackcheck.brokers.bullmq;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.resp.Command;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.value.Value;
import org.msgpack.value.ValueFactory;

/**
 * A call of one of BullMQ's Lua scripts. Their hashes and key counts change between versions, so it is told by the
 * names of its keys.
 */
record Script(Kind kind, Queue queue, List<String> keys, Command arguments) {
    enum Kind {
        FETCH,
        COMPLETE,
        FAIL,
        DELAY,
        RETRY,
        GIVE_BACK,
        EXTEND_LOCK,
        EXTEND_LOCKS,
        CHECK_STALLED,
        ADD
    }

    private record Shape(Kind kind, Pattern keyNames, int queueKey) {
        Shape(Kind kind, String keyNames, int queueKey) {
            this(kind, Pattern.compile(keyNames, Pattern.DOTALL), queueKey);
        }
    }

    private static final Set<String> CALLS = Set.of("EVAL", "EVALSHA");
    private static final Pattern KEY_COUNT = Pattern.compile("\\d{1,2}");
    private static final String WORKER_KEYS = "wait active prioritized events stalled limiter delayed paused meta pc ";
    private static final List<Shape> SHAPES = List.of(
            new Shape(Kind.FETCH, WORKER_KEYS + "marker", 0),
            new Shape(Kind.COMPLETE, WORKER_KEYS + "completed .*", 0),
            new Shape(Kind.FAIL, WORKER_KEYS + "failed .*", 0),
            new Shape(Kind.DELAY, "marker active prioritized delayed .*", 0),
            new Shape(Kind.RETRY, "active wait paused .* meta events delayed .*", 0),
            new Shape(Kind.GIVE_BACK, "active wait stalled .*", 0),
            new Shape(Kind.EXTEND_LOCK, "lock stalled", 1),
            new Shape(Kind.EXTEND_LOCKS, "stalled", 0),
            new Shape(Kind.CHECK_STALLED, "stalled wait active .*stalled-check .*", 0),
            new Shape(Kind.ADD, ".*meta id .*completed .*events.*", 0));

    static Optional<Script> in(Command command) {
        if (!CALLS.contains(command.name())
                || !KEY_COUNT.matcher(command.word(2)).matches()) {
            return Optional.empty();
        }
        int count = Integer.parseInt(command.word(2));
        List<String> keys = command.words().stream().skip(3).limit(count).toList();
        if (!keys.stream().allMatch(key -> key.contains(":"))) {
            return Optional.empty();
        }
        String names = keys.stream()
                .map(key -> key.substring(key.lastIndexOf(':') + 1))
                .collect(Collectors.joining(" "));
        Command arguments =
                new Command(command.words().stream().skip(3L + count).toList());
        return SHAPES.stream()
                .filter(shape -> shape.keyNames().matcher(names).matches())
                .findFirst()
                .map(shape -> new Script(shape.kind(), Queue.owning(keys.get(shape.queueKey())), keys, arguments));
    }

    /** The id of the job that it takes out of the worker's hands, if it does. */
    Optional<String> releases() {
        return switch (kind) {
            case COMPLETE, FAIL, GIVE_BACK -> Optional.of(arguments.word(0));
            case DELAY -> Optional.of(keys.get(4).substring(queue.base().length()));
            case RETRY -> Optional.of(keys.get(3).substring(queue.base().length()));
            default -> Optional.empty();
        };
    }

    /** The ids of the jobs whose locks it renews. */
    List<String> renews() {
        return switch (kind) {
            case EXTEND_LOCK -> List.of(arguments.word(2));
            case EXTEND_LOCKS ->
                unpack(2).asArrayValue().list().stream().map(Script::text).toList();
            default -> List.of();
        };
    }

    /** One of the worker's options, in a script that may fetch a job. */
    Optional<Value> option(String name) {
        Value options =
                switch (kind) {
                    case FETCH -> unpack(2);
                    case COMPLETE, FAIL -> unpack(7);
                    case DELAY -> unpack(8);
                    default -> ValueFactory.newNil();
                };
        return options.isMapValue()
                ? Optional.ofNullable(options.asMapValue().map().get(ValueFactory.newString(name)))
                : Optional.empty();
    }

    Optional<String> token() {
        return option("token").map(Script::text);
    }

    /** The job of an add. Its id is empty unless the producer chose one. */
    StoredJob added() {
        List<Value> head = unpack(0).asArrayValue().list();
        return new StoredJob(queue, text(head.get(1)), "", text(head.get(2)), arguments.word(1));
    }

    private Value unpack(int index) {
        try (MessageUnpacker unpacker =
                MessagePack.newDefaultUnpacker(arguments.word(index).getBytes(ISO_8859_1))) {
            return unpacker.hasNext() ? unpacker.unpackValue() : ValueFactory.newNil();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String text(Value value) {
        return Bytes.of(value.toString());
    }
}
