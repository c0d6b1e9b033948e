package dev.ackcheck.run;

import dev.ackcheck.brokers.spi.Advice;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Note;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.ShellWord;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Narration;
import dev.ackcheck.reports.Result;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.spec.Target;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Combines an oracle's plays into its result. */
record Verdicts(Run run, Target target, Oracle oracle) {
    private record Played(TargetRun.Part part, Judged judged) {
        Result.PlayResult result() {
            Judgement judgement = judged.judgement();
            return new Result.PlayResult(
                    judged.play(),
                    judged.verdict(),
                    judgement.cause(),
                    judgement.summary(),
                    judged.history(),
                    judgement.effects(),
                    judged.seconds(),
                    judged.schedule(),
                    part.edition().variant().version(),
                    part.edition().variant().queue(),
                    judged.bounds());
        }
    }

    /** The name is the oracle's, unless these are not all of its plays. */
    Result combine(String name, List<TargetRun.Part> parts, String preface) {
        List<Played> plays = parts.stream()
                .flatMap(part -> part.plays().stream().map(play -> new Played(part, play)))
                .toList();
        List<Result.PlayResult> results = plays.stream().map(Played::result).toList();
        Verdict verdict = Verdict.overall(results.stream().map(Result.PlayResult::verdict));
        List<Played> deciding = plays.stream()
                .filter(play -> play.judged().verdict() == verdict)
                .sorted(Comparator.comparing(
                                (Played play) -> play.judged().severity().orElse(Severity.LOW))
                        .thenComparing(play -> play.judged().provisional()))
                .toList();
        Played first = deciding.get(0);
        Judged lead = first.judged();
        Profile profile = first.part().control().profile();
        boolean finding = lead.severity().isPresent();
        BrokerType type = BrokerTypes.of(target);
        String version = !type.hasServer() ? null : first.part().control().brokerVersion();
        Result.BrokerUsed broker = new Result.BrokerUsed(
                type.name(),
                version,
                version == null ? null : run.providerOf(first.part().edition().target()),
                type.caveat().orElse(null));
        Advice advice = type.advice(
                oracle,
                String.valueOf(version),
                profile == null ? "" : profile.control().client(),
                lead.mechanism());
        return new Result(
                target.name() + "/" + name,
                target.name(),
                oracle,
                verdict,
                deciding.stream()
                        .flatMap(play -> play.judged().judgement().defects().stream())
                        .map(Defect::symptom)
                        .distinct()
                        .sorted()
                        .toList(),
                lead.severity().orElse(null),
                lead.judgement().cause(),
                preface.isEmpty()
                        ? Result.summarise(
                                finding || verdict == Verdict.INCONCLUSIVE ? first.result() : null, results, broker)
                        : broker.qualify(preface
                                + (verdict == Verdict.REFUTED
                                        ? ""
                                        : "\n" + lead.play() + ": "
                                                + lead.judgement().summary())),
                first.part().edition().locator().of(lead.judgement(), run.isStopping() ? null : profile),
                null,
                finding ? advice.rule() : null,
                finding ? advice.fix() : null,
                finding ? Narration.of(lead.judgement().evidence()) : List.of(),
                replay(name, lead),
                broker,
                Math.round(results.stream()
                                        .mapToDouble(Result.PlayResult::seconds)
                                        .sum()
                                * 1000)
                        / 1000.0,
                results,
                Places.shown(target.file()),
                notesOf(parts),
                Result.boundsOf(results, run.options().quick()));
    }

    private String replay(String name, Judged lead) {
        String schedule = lead.schedule();
        return (name.equals(oracle.toString()) || schedule == null
                        ? rerun(name)
                        : ConsoleReport.replay(run.options().out(), schedule))
                + (run.isolated() ? ConsoleReport.ISOLATE : "");
    }

    private String rerun(String name) {
        return "ackcheck %s --seed %d%s"
                .formatted(
                        (name.equals(oracle.toString()) ? "run %s --oracle " + oracle : name + " %s")
                                .formatted(ShellWord.of(Places.shown(target.file()))),
                        run.options().seed(),
                        (run.options().realTime() ? " --real-time" : "")
                                + (run.options().quick() ? " --quick" : ""));
    }

    /** Of the plays' notes, one stands for all. */
    private static List<Note> notesOf(List<TargetRun.Part> parts) {
        return Stream.concat(
                        parts.stream().flatMap(part -> part.control().notes().stream()),
                        parts.stream()
                                .flatMap(part -> part.plays().stream())
                                .flatMap(play -> play.notes().stream())
                                .limit(1))
                .distinct()
                .toList();
    }
}
