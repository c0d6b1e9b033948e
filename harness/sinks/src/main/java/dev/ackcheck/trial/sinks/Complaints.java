package dev.ackcheck.trial.sinks;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Callee.Complained;
import dev.ackcheck.trial.journal.Journal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Notes where the target speaks of a failed call. A text of a kind that it gave before the failure does not count. */
public final class Complaints {
    private static final Pattern FAILURE = Pattern.compile(
            "(?i)\\b503\\b|error|exception|warn|fail|unexpected|giv\\w+ up|gave up|could ?n.t|cannot|unable|unavailable|reset|exhausted|abandon");
    private static final Pattern VARIABLE = Pattern.compile("\\b(?!503\\b)\\w*\\d[\\w.-]*");
    // As pino and bunyan write a warning or worse.
    private static final Pattern GRAVE_LEVEL = Pattern.compile("\"level\": ?[456]0\\b");
    private static final int MOST_SHAPES = 10_000;

    private final Journal journal;
    private final Reactions reactions;
    private final Set<String> usual = new HashSet<>();
    private final Set<Boolean> noted = new HashSet<>();

    Complaints(Journal journal, Reactions reactions) {
        this.journal = journal;
        this.reactions = reactions;
    }

    /** A line of output, or the body of a trigger's answer. */
    public synchronized void said(String text, List<String> about) {
        if (journal.terms().oracle() != Oracle.V304) {
            return;
        }
        String sample = LogSink.sample(text);
        String worded = GRAVE_LEVEL.matcher(text).replaceFirst("error");
        String shape = VARIABLE.matcher(LogSink.sample(worded)).replaceAll("#");
        Optional<String> failed = reactions.firstFailed();
        if (failed.isEmpty()) {
            if (usual.size() < MOST_SHAPES) {
                usual.add(shape);
            }
        } else if (!usual.contains(shape)) {
            boolean plain = FAILURE.matcher(worded).find();
            if ((about.isEmpty() ? plain : about.contains(failed.get())) && noted.add(plain)) {
                journal.add(new Complained(failed.get(), sample, plain));
            }
        }
    }
}
