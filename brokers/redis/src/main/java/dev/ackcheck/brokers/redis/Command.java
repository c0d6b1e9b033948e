package dev.ackcheck.brokers.redis;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A client's command. Reading past its end gives empty words, since it is the server that refuses a wrong one. */
record Command(List<String> words) {
    /** One stream of an XREADGROUP. */
    record Read(Group group, boolean newEntries) {}

    private static final Set<String> BLOCKING =
            Set.of("BLPOP", "BRPOP", "BRPOPLPUSH", "BLMOVE", "BLMPOP", "BZPOPMIN", "BZPOPMAX", "BZMPOP");
    private static final int FIRST_READ_OPTION = 4;

    String word(int index) {
        return index < words.size() ? words.get(index) : "";
    }

    String name() {
        return word(0).toUpperCase(Locale.ROOT);
    }

    /** Of XACK, XCLAIM and their like. */
    Group group() {
        return new Group(word(1), word(2));
    }

    /** The words after an option that comes at or after an index; none if it is absent. */
    List<String> after(String option, int from) {
        return words.stream()
                .skip(from)
                .dropWhile(word -> !word.equalsIgnoreCase(option))
                .skip(1)
                .toList();
    }

    /** Of XREADGROUP: the words between the consumer's name and the streams. */
    Command readOptions() {
        return new Command(words.stream()
                .skip(FIRST_READ_OPTION)
                .takeWhile(word -> !word.equalsIgnoreCase("STREAMS"))
                .toList());
    }

    boolean has(String option) {
        return words.stream().anyMatch(option::equalsIgnoreCase);
    }

    List<Read> reads() {
        List<String> streams = name().equals("XREADGROUP") ? after("STREAMS", FIRST_READ_OPTION) : List.of();
        int count = streams.size() / 2;
        return IntStream.range(0, count)
                .mapToObj(i -> new Read(
                        new Group(streams.get(i), word(2)),
                        streams.get(count + i).equals(">")))
                .toList();
    }

    /** The entries that it acks in {@link #group}. */
    List<String> ackedIds() {
        Stream<String> ids =
                switch (name()) {
                    case "XACK" -> words.stream().skip(3);
                    case "XACKDEL" -> after("IDS", 3).stream().skip(1);
                    default -> Stream.empty();
                };
        return ids.map(id -> id.contains("-") ? id : id + "-0").toList();
    }

    boolean mayBlock() {
        return BLOCKING.contains(name()) || (name().startsWith("XREAD") && has("BLOCK"));
    }
}
