package dev.ackcheck.trial.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.spec.Consumes;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes ids of one format, all of one length, and spots them in any text in one pass. */
final class Ids {
    private final Consumes.IdFormat format;
    final Filler filler;
    private final Pattern shape;
    private final Neighbours.Seat seat;
    private final SplittableRandom random;
    private final Set<String> used = new HashSet<>();

    Ids(Consumes.IdFormat format, long seed, Neighbours.Seat seat) {
        this.seat = seat;
        this.format = format;
        random = new SplittableRandom(seed);
        // A lookahead, so that a near miss cannot swallow the start of a real id.
        shape = Pattern.compile(
                "(?=("
                        + switch (format) {
                            case TOKEN -> "m[0-9a-f]{12}";
                            case UUID -> "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
                            case NUMBER -> "[1-9][0-9]{8}";
                        }
                        + "))",
                Pattern.CASE_INSENSITIVE);
        filler = new Filler(format, draw(new SplittableRandom(~seed)));
    }

    String next() {
        String next = Stream.generate(() -> draw(random))
                .filter(id -> !filler.reserves(id) && used.add(id))
                .findFirst()
                .orElseThrow();
        seat.owns(next);
        return next;
    }

    private String draw(SplittableRandom from) {
        return switch (format) {
            case TOKEN -> "m" + HexFormat.of().toHexDigits(from.nextLong(), 12);
            case UUID ->
                UUID.nameUUIDFromBytes(Long.toString(from.nextLong()).getBytes(UTF_8))
                        .toString();
            case NUMBER -> Integer.toString(from.nextInt(100_000_000, 1_000_000_000));
        };
    }

    /** For what the trial's own target has said or sent. */
    Stream<String> heardIn(String text) {
        List<String> found = lookalikesIn(text).toList();
        found.forEach(seat::met);
        return found.stream();
    }

    Stream<String> lookalikesIn(String text) {
        return shape.matcher(text).results().map(match -> match.group(1).toLowerCase(Locale.ROOT));
    }
}
