package dev.ackcheck.brokers.redis;

import dev.ackcheck.runtime.resp.Command;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the arguments of stream commands. */
final class StreamSyntax {
    /** One stream of an XREADGROUP. */
    record Read(Group group, boolean newEntries) {}

    private static final int FIRST_READ_OPTION = 4;
    private static final int LAST_TRIM_OPTION = 7;

    private StreamSyntax() {}

    /** Of XACK, XCLAIM and their like. */
    static Group group(Command command) {
        return new Group(command.word(1), command.word(2));
    }

    /** Of XREADGROUP: the words between the consumer's name and the streams. */
    static Command readOptions(Command command) {
        return new Command(command.words().stream()
                .skip(FIRST_READ_OPTION)
                .takeWhile(word -> !word.equalsIgnoreCase("STREAMS"))
                .toList());
    }

    static List<Read> reads(Command command) {
        if (!command.name().equals("XREADGROUP")) {
            return List.of();
        }
        List<String> streams = command.after("STREAMS", FIRST_READ_OPTION);
        int count = streams.size() / 2;
        return IntStream.range(0, count)
                .mapToObj(i -> new Read(
                        new Group(streams.get(i), command.word(2)),
                        streams.get(count + i).equals(">")))
                .toList();
    }

    /** The entries that it acks in {@link #group}. */
    static List<String> ackedIds(Command command) {
        Stream<String> ids =
                switch (command.name()) {
                    case "XACK" -> command.words().stream().skip(3);
                    case "XACKDEL" -> command.after("IDS", 3).stream().skip(1);
                    default -> Stream.empty();
                };
        return ids.map(id -> id.contains("-") ? id : id + "-0").toList();
    }

    /** Of XADD and XTRIM, whose options come first. */
    static Optional<Long> maxLength(Command command) {
        return new Command(command.words().stream().limit(LAST_TRIM_OPTION).toList())
                .after("MAXLEN", 2).stream()
                        .filter(word -> !word.equals("~") && !word.equals("="))
                        .findFirst()
                        .filter(word -> word.matches("\\d{1,15}"))
                        .map(Long::valueOf);
    }
}
