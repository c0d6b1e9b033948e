package dev.ackcheck.reports;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ackcheck.oracles.Bounds;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Note;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Tally;
import dev.ackcheck.oracles.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One oracle's verdict on one target. The component names are the fields of {@code results.json}.
 *
 * @param rule the broker's delivery rule behind a finding
 * @param evidence the steps that prove a finding, in words
 * @param replay the command that runs it again
 * @param file the target file; null in results saved by a release that did not write it
 * @param notes what its control run showed to be worth hardening
 * @param bounds null in results saved by a release that did not write them
 */
public record Result(
        String id,
        String target,
        Oracle oracle,
        Verdict verdict,
        List<Symptom> symptoms,
        @Nullable Severity severity,
        @Nullable Cause cause,
        String summary,
        String location,
        @Nullable String candidate,
        @Nullable String rule,
        @Nullable String fix,
        List<String> evidence,
        String replay,
        BrokerUsed broker,
        double seconds,
        List<PlayResult> plays,
        @Nullable String file,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Note> notes,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Bounds bounds) {

    public Result {
        notes = Objects.requireNonNullElse(notes, List.of());
    }

    public static String idOf(String target, Oracle oracle) {
        return target + "/" + oracle;
    }

    /** A result with no play to lead it says what each showed. An emulator's caveat goes here, to reach every report. */
    public static String summarise(@Nullable PlayResult lead, List<PlayResult> plays, BrokerUsed broker) {
        String summary = lead != null
                ? lead.summary()
                : plays.stream()
                        .map(play -> play.label() + ": " + play.summary())
                        .collect(joining(" "));
        return broker.qualify(summary
                + difference(plays)
                        .map(told -> (summary.contains("\n") ? "\n" : " ") + "It differs: " + told + ".")
                        .orElse(""));
    }

    /** A play that has no verdict of its own is among what was not tried. */
    public static Bounds boundsOf(List<PlayResult> plays, boolean quick) {
        Bounds all = Bounds.unplayed(quick);
        for (PlayResult play : plays) {
            if (play.cause() == Cause.PROVISIONAL) {
                all = all.lacking("the patient play " + play.label());
            } else if (play.bounds() != null) {
                all = all.and(play.bounds());
            } else if (play.verdict() == Verdict.BLOCKED) {
                all = all.lacking("the blocked play " + play.label());
            }
        }
        return all;
    }

    /** Its bounds in words; empty where it has none. */
    public String reach() {
        return bounds == null ? "" : bounds.sentence();
    }

    /** The verdict on each queue and each version of the broker, if they are not all the same. */
    public static Optional<String> difference(List<PlayResult> plays) {
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        plays.stream()
                .filter(play -> !play.variant().isEmpty())
                .forEach(play -> verdicts.merge(
                        play.variant(), play.verdict(), (one, other) -> Verdict.overall(Stream.of(one, other))));
        return Set.copyOf(verdicts.values()).size() < 2
                ? Optional.empty()
                : Optional.of(verdicts.entrySet().stream()
                        .map(on -> on.getValue() + " " + on.getKey())
                        .collect(joining(", ")));
    }

    /** Whether it is an oracle's verdict, and not that of a search or a replay, which borrow one's advice. */
    public boolean wholeOracle() {
        return id.equals(idOf(target, oracle));
    }

    /** What was run, for a heading. */
    public String title() {
        return wholeOracle() ? oracle + " " + oracle.title() : id.substring(id.lastIndexOf('/') + 1);
    }

    public Result bounded(List<PlayResult> boundedPlays, Bounds reach) {
        return new Result(
                id,
                target,
                oracle,
                verdict,
                symptoms,
                severity,
                cause,
                summary,
                location,
                candidate,
                rule,
                fix,
                evidence,
                replay,
                broker,
                seconds,
                boundedPlays,
                file,
                notes,
                reach);
    }

    public Result forCandidate(@Nullable String settled) {
        return new Result(
                id, target, oracle, verdict, symptoms, severity, cause, summary, location, settled, rule, fix, evidence,
                replay, broker, seconds, plays, file, notes, bounds);
    }

    /** The version and provider are null where no server was started. */
    public record BrokerUsed(
            String type,
            @Nullable String version,
            @Nullable String provider,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String caveat) {
        public BrokerUsed(String type, @Nullable String version, @Nullable String provider) {
            this(type, version, provider, null);
        }

        public String label() {
            return type + " " + version;
        }

        /** A rule, with the broker that it is of. A service that uses none has no version. */
        public String cite(@Nullable String rule) {
            return (version == null ? "" : label() + ": ") + rule;
        }

        public String qualify(String summary) {
            return caveat == null ? summary : summary + (summary.contains("\n") ? "\n" : " ") + caveat;
        }
    }

    /** The history is a path relative to {@code results.json}, or null for a play that was not run; a confirmed play's schedule likewise. */
    public record PlayResult(
            String play,
            Verdict verdict,
            @Nullable Cause cause,
            String summary,
            @Nullable String history,
            Map<String, Tally> effects,
            double seconds,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String schedule,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String version,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String queue,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Bounds bounds) {
        public PlayResult bounded(Bounds reach) {
            return new PlayResult(
                    play, verdict, cause, summary, history, effects, seconds, schedule, version, queue, reach);
        }

        /** A play has a queue, and a version of the broker, where the target file lists several. */
        public String label() {
            return (play + " " + variant()).strip();
        }

        private String variant() {
            return ((queue == null ? "" : "from " + queue) + (version == null ? "" : " on " + version)).strip();
        }
    }
}
