package dev.ackcheck.runtime.resp;

import java.util.List;
import java.util.regex.Pattern;

/** Tells the commands that read or take from a place where work could wait. */
public final class Scans {
    private static final Pattern READS = Pattern.compile(
            "KEYS|LRANGE|LINDEX|Z(REV)?RANGE\\w*|SMEMBERS|SRANDMEMBER|H(GETALL|KEYS|VALS)|[HSZ]SCAN|X(REV)?RANGE|SORT\\w*");
    private static final Pattern TAKES = Pattern.compile("SPOP|B?([LR]POP|RPOPLPUSH|LMOVE|[LZ]MPOP|ZPOPM(IN|AX))");

    private Scans() {}

    /** Whether it only removes or moves what was there before. */
    public static boolean takes(Command command) {
        return TAKES.matcher(command.name()).matches();
    }

    /** The keys, or the pattern of keys, that it looks at; none for any other command. */
    static List<String> placesOf(Command command) {
        if (command.callsScript()) {
            return List.of(command.countedKeys(2).stream().findFirst().orElse("a script"));
        }
        List<String> words = command.words();
        return switch (command.name()) {
            case "SCAN" ->
                List.of(command.after("MATCH", 2).stream().findFirst().orElse("*"));
            case "XREAD", "XREADGROUP" -> {
                List<String> keysAndIds = command.after("STREAMS", 1);
                yield keysAndIds.subList(0, keysAndIds.size() / 2);
            }
            case "BLPOP", "BRPOP", "BZPOPMIN", "BZPOPMAX" -> words.subList(1, Math.max(1, words.size() - 1));
            case "LMPOP", "ZMPOP" -> command.countedKeys(1);
            case "BLMPOP", "BZMPOP" -> command.countedKeys(2);
            default -> takes(command) || READS.matcher(command.name()).matches() ? List.of(command.word(1)) : List.of();
        };
    }
}
