package dev.ackcheck.run;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Narration;
import dev.ackcheck.reports.Result;
import dev.ackcheck.spec.Command;
import dev.ackcheck.spec.Target;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Combines an oracle's plays into its result. */
record Verdicts(Target target, Oracle oracle, RunOptions options, Result.BrokerUsed broker, String client) {

    Result combine(List<Judged> plays) {
        Verdict verdict = Verdict.overall(plays.stream().map(Judged::verdict));
        List<Result.PlayResult> results = plays.stream().map(Verdicts::resultOf).toList();
        List<Judged> deciding = plays.stream()
                .filter(play -> play.verdict() == verdict)
                .sorted(Comparator.comparing(play -> play.severity().orElse(Severity.LOW)))
                .toList();
        Judged lead = deciding.get(0);
        boolean finding = lead.severity().isPresent();
        BrokerType type = BrokerTypes.of(target);
        return new Result(
                target.name() + "/" + oracle,
                target.name(),
                oracle,
                verdict,
                deciding.stream()
                        .flatMap(play -> play.judgement().defects().stream())
                        .map(Defect::symptom)
                        .distinct()
                        .sorted()
                        .toList(),
                lead.severity().orElse(null),
                lead.judgement().cause(),
                Result.summarise(finding || verdict == Verdict.INCONCLUSIVE ? resultOf(lead) : null, results, broker),
                Objects.requireNonNullElse(target.source(), Places.of(target, "run", "trigger")),
                null,
                finding ? type.rule(oracle, String.valueOf(broker.version())) : null,
                finding ? type.fix(oracle, client) : null,
                Narration.of(lead.judgement().evidence()),
                replay(),
                broker,
                Math.round(plays.stream().mapToDouble(Judged::seconds).sum() * 1000) / 1000.0,
                results,
                Places.shown(target.file()));
    }

    private static Result.PlayResult resultOf(Judged play) {
        Judgement judgement = play.judgement();
        return new Result.PlayResult(
                play.play(),
                play.verdict(),
                judgement.cause(),
                judgement.summary(),
                play.history(),
                judgement.effects(),
                play.seconds());
    }

    private String replay() {
        return "ackcheck run %s --oracle %s --seed %d%s"
                .formatted(
                        Command.Shell.quoted(Places.shown(target.file())),
                        oracle,
                        options.seed(),
                        options.realTime() ? " --real-time" : "");
    }
}
