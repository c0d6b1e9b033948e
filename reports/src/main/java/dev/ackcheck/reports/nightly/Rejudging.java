package dev.ackcheck.reports.nightly;

import dev.ackcheck.oracles.Bounds;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.check.Checkers;
import dev.ackcheck.oracles.check.Mechanism;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.reports.BadInputException;
import dev.ackcheck.reports.HistoryFile;
import dev.ackcheck.reports.Narration;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a saved result the verdict that this release finds in its histories. */
public record Rejudging(Path folder, Counsel counsel) {
    /** The brokers' part of a finding. */
    public interface Counsel {
        String rule(Result result, @Nullable Mechanism mechanism);

        String fix(Result result, String client, @Nullable Mechanism mechanism);
    }

    /** The judgement is null for a play with no history of its own. */
    private record Play(
            Result.PlayResult result,
            @Nullable Judgement judgement,
            String client,
            @Nullable Mechanism mechanism,
            boolean changed) {
        Severity severity() {
            return defects()
                    .map(Defect::severity)
                    .min(Comparator.naturalOrder())
                    .orElse(Severity.LOW);
        }

        Stream<Defect> defects() {
            return judgement == null ? Stream.empty() : judgement.defects().stream();
        }
    }

    /** Where no verdict changes, the saved words stay: they know the target file's lines and its output. */
    Result of(Result saved) {
        List<Play> plays = saved.plays().stream().map(this::again).toList();
        List<Result.PlayResult> results = plays.stream().map(Play::result).toList();
        Bounds bounds = Result.boundsOf(
                results, saved.bounds() == null || saved.bounds().quick());
        if (plays.stream().noneMatch(Play::changed)) {
            return saved.bounded(results, bounds);
        }
        Verdict verdict = Verdict.overall(results.stream().map(Result.PlayResult::verdict));
        List<Play> deciding = plays.stream()
                .filter(play -> play.result().verdict() == verdict)
                .sorted(Comparator.comparing(Play::severity))
                .toList();
        Play lead = deciding.get(0);
        boolean finding = lead.defects().findAny().isPresent();
        return new Result(
                saved.id(),
                saved.target(),
                saved.oracle(),
                verdict,
                deciding.stream()
                        .flatMap(Play::defects)
                        .map(Defect::symptom)
                        .distinct()
                        .sorted()
                        .toList(),
                finding ? lead.severity() : null,
                lead.result().cause(),
                Result.summarise(
                        finding || verdict == Verdict.INCONCLUSIVE ? lead.result() : null, results, saved.broker()),
                saved.location(),
                saved.candidate(),
                finding ? counsel.rule(saved, lead.mechanism()) : null,
                finding ? counsel.fix(saved, lead.client(), lead.mechanism()) : null,
                !finding || lead.judgement() == null
                        ? List.of()
                        : Narration.of(lead.judgement().evidence()),
                saved.replay(),
                saved.broker(),
                saved.seconds(),
                results,
                saved.file(),
                saved.notes(),
                bounds);
    }

    private Play again(Result.PlayResult saved) {
        History history = saved.history() == null ? null : read(SavedRuns.inside(folder, saved.history()));
        if (history == null || history.terms().oracle() == null) {
            return new Play(saved, null, "", null, false);
        }
        Judgement now = Checkers.judge(history);
        // A history does not hold the target's accept list.
        boolean same = now.verdict() == saved.verdict()
                || (now.verdict() == Verdict.CONFIRMED && saved.verdict() == Verdict.ACCEPTED);
        return new Play(
                same
                        ? saved.bounded(Bounds.of(history))
                        : new Result.PlayResult(
                                saved.play(),
                                now.verdict(),
                                now.cause(),
                                now.summary(),
                                saved.history(),
                                now.effects(),
                                saved.seconds(),
                                saved.schedule(),
                                saved.version(),
                                saved.queue(),
                                Bounds.of(history)),
                now,
                history.clients(),
                Mechanism.of(history, now).orElse(null),
                !same);
    }

    private static History read(Path file) {
        try {
            return HistoryFile.read(file);
        } catch (IOException e) {
            throw new BadInputException(
                    file.toString(),
                    Files.exists(file)
                            ? "this history cannot be read ("
                                    + String.valueOf(e.getMessage())
                                            .lines()
                                            .findFirst()
                                            .orElse("") + ")"
                            : "this history is missing",
                    "Keep the whole results folder, or run again");
        }
    }
}
