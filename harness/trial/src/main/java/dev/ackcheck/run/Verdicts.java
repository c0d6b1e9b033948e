package dev.ackcheck.run;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.ShellWord;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Narration;
import dev.ackcheck.reports.Result;
import dev.ackcheck.spec.Target;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Combines an oracle's plays into its result. */
record Verdicts(Target target, Oracle oracle, RunOptions options, Result.BrokerUsed broker, String client) {

    /** The name is the oracle's, unless these are not all of its plays. */
    Result combine(String name, List<Judged> plays, String preface, Function<Judged, String> location) {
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
                target.name() + "/" + name,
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
                preface.isEmpty()
                        ? Result.summarise(
                                finding || verdict == Verdict.INCONCLUSIVE ? resultOf(lead) : null, results, broker)
                        : broker.qualify(preface
                                + (verdict == Verdict.REFUTED
                                        ? ""
                                        : "\n" + lead.play() + ": "
                                                + lead.judgement().summary())),
                location.apply(lead),
                null,
                finding ? type.rule(oracle, String.valueOf(broker.version())) : null,
                finding ? type.fix(oracle, client) : null,
                Narration.of(lead.judgement().evidence()),
                name.equals(oracle.toString()) || lead.schedule() == null
                        ? rerun(name)
                        : ConsoleReport.replay(options.out(), lead.schedule()),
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
                play.seconds(),
                play.schedule());
    }

    private String rerun(String name) {
        return "ackcheck %s --seed %d%s"
                .formatted(
                        (name.equals(oracle.toString()) ? "run %s --oracle " + oracle : "reproduce %s")
                                .formatted(ShellWord.of(Places.shown(target.file()))),
                        options.seed(),
                        options.realTime() ? " --real-time" : "");
    }
}
