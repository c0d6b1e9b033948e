package dev.ackcheck.reports.promote;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.Location;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Settles candidates from the results of the oracles that they call for. */
public final class Promotion {
    /**
     * A candidate and the targets that run its code.
     *
     * @param doubt why no result of these targets can refute it, or why there are none; null if there is no such reason
     */
    public record Tie(
            Candidate candidate,
            List<String> targets,
            @Nullable String doubt) {
        public List<String> resultIds() {
            return targets.stream()
                    .flatMap(target -> candidate.oracles().stream().map(oracle -> Result.idOf(target, oracle)))
                    .toList();
        }
    }

    private static final int MOST_NAMED = 10;

    private final List<Tie> ties;
    private final Map<String, Result> results;
    private final Map<String, List<String>> sharers = new HashMap<>();

    public Promotion(List<Tie> ties, List<Result> results) {
        this.ties = ties;
        this.results = results.stream().collect(Collectors.toMap(Result::id, result -> result));
        ties.forEach(tie -> tie.resultIds().forEach(id -> sharers.computeIfAbsent(id, key -> new ArrayList<>())
                .add(tie.candidate().id())));
    }

    /** In the order of the ties. */
    public List<CandidateResult> outcomes() {
        return ties.stream().map(this::settle).toList();
    }

    /** The run, with each result credited to a candidate. */
    public ResultsFile credited(ResultsFile run) {
        return ResultsFile.of(
                run.seed(), run.results().stream().map(this::credited).toList());
    }

    /** The result, with the first candidate that called for it. */
    public Result credited(Result result) {
        return result.forCandidate(sharers.getOrDefault(result.id(), List.of()).stream()
                .findFirst()
                .orElse(null));
    }

    private CandidateResult settle(Tie tie) {
        Candidate candidate = tie.candidate();
        List<Result> own = tie.resultIds().stream()
                .map(results::get)
                .filter(Objects::nonNull)
                .toList();
        Optional<Result> finding = own.stream()
                .filter(result -> result.severity() != null)
                .min(Comparator.comparing(result -> requireNonNull(result.severity())));
        if (finding.isPresent()) {
            return outcome(
                    candidate,
                    CandidateResult.Status.CONFIRMED,
                    finding.get(),
                    finding.get().summary() + shared(finding.get()));
        }
        Optional<Result> open = own.stream()
                .filter(result -> result.verdict() != Verdict.REFUTED)
                .filter(result ->
                        result.verdict() != Verdict.NOT_APPLICABLE || !settledBySibling(candidate, result, own))
                .findFirst();
        if (open.isPresent()) {
            return outcome(
                    candidate,
                    CandidateResult.Status.UNCONFIRMED,
                    open.get(),
                    open.get().id() + " is " + open.get().verdict() + ". "
                            + open.get().summary());
        }
        String scope = own.stream()
                .filter(result -> result.verdict() == Verdict.REFUTED)
                .map(Promotion::scope)
                .collect(joining(" "));
        Optional<String> doubt = doubt(tie, own.size());
        return outcome(
                candidate,
                doubt.isPresent() ? CandidateResult.Status.UNCONFIRMED : CandidateResult.Status.REFUTED,
                own.isEmpty() ? null : own.get(0),
                (doubt.orElse("") + " " + scope).strip());
    }

    /** A class may have several oracles, and a target seldom has what each of them is about. */
    private static boolean settledBySibling(Candidate candidate, Result result, List<Result> own) {
        List<String> classes = result.oracle().classes();
        return !Collections.disjoint(candidate.settledBy(), classes)
                && own.stream()
                        .anyMatch(other -> other.verdict() == Verdict.REFUTED
                                && other.target().equals(result.target())
                                && other.oracle().classes().equals(classes));
    }

    private static Optional<String> doubt(Tie tie, int judged) {
        Candidate candidate = tie.candidate();
        if (candidate.settledBy().isEmpty()) {
            return Optional.of("It names no class or oracle. Add one, or map its rule with --map.");
        }
        if (!candidate.beyondThisRelease().isEmpty()) {
            return Optional.of(
                    "This release has no oracle for " + String.join(", ", candidate.beyondThisRelease()) + ".");
        }
        return Optional.ofNullable(tie.doubt()).or(() -> Optional.of(
                        "The run ended before it was judged, or left its oracle out.")
                .filter(cutShort -> judged == 0 || judged < tie.resultIds().size()));
    }

    private String shared(Result result) {
        List<String> ids = sharers.getOrDefault(result.id(), List.of());
        return ids.size() < 2
                ? ""
                : " Candidates " + ids.stream().limit(MOST_NAMED).collect(joining(", "))
                        + (ids.size() > MOST_NAMED ? " and more" : "")
                        + " share this result, and its evidence cannot tell which of them is the cause.";
    }

    private static String scope(Result result) {
        String plays = result.plays().stream()
                .filter(play -> play.verdict() == Verdict.REFUTED)
                .map(Result.PlayResult::play)
                .collect(joining(", "));
        return "%s held on the target %s, with the messages of its target file, in the plays %s%s.%s"
                .formatted(
                        result.oracle(),
                        result.target(),
                        plays,
                        result.broker().version() == null
                                ? ""
                                : ", on " + result.broker().label(),
                        result.broker().caveat() == null
                                ? ""
                                : " " + result.broker().caveat());
    }

    private static CandidateResult outcome(
            Candidate candidate, CandidateResult.Status status, @Nullable Result result, String reason) {
        Optional<Location> location = candidate.locations().stream().findFirst().or(() -> Optional.ofNullable(result)
                .map(Location::of));
        return new CandidateResult(
                candidate.id(),
                location.map(Location::toString).orElse(null),
                status,
                result == null ? null : result.id(),
                result == null ? null : result.severity(),
                reason);
    }
}
