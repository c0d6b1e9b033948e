package dev.ackcheck.oracles.schedule;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Symptom;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Faults that strike one message, one after another.
 *
 * @param before how many ordinary messages precede it in its batch
 * @param after how many follow it
 * @param only the one symptom that counts, or null for both a duplicate and a loss
 */
public record Schedule(
        List<Fault> faults, int before, int after, @Nullable Symptom only) {
    private static final int MOST_FAULTS = 10;
    private static final int MOST_NEIGHBOURS = 1000;

    public Schedule {
        if (faults == null
                || faults.isEmpty()
                || faults.size() > MOST_FAULTS
                || faults.stream().anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("a schedule has from 1 to " + MOST_FAULTS + " faults");
        }
        if (Math.min(before, after) < 0 || Math.max(before, after) > MOST_NEIGHBOURS) {
            throw new IllegalArgumentException("before and after are from 0 to " + MOST_NEIGHBOURS);
        }
        if (only != null && only != Symptom.DUPLICATE && only != Symptom.LOSS) {
            throw new IllegalArgumentException("only is duplicate, loss or null");
        }
    }

    public Schedule among(int leaders, int followers) {
        return new Schedule(faults, leaders, followers, only);
    }

    public Schedule counting(@Nullable Symptom symptom) {
        return new Schedule(faults, before, after, symptom);
    }

    public String label() {
        return faults.stream().map(Fault::label).collect(joining("+"))
                + (before + after == 0 ? "" : "-among-" + (before + after));
    }
}
