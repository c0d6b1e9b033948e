package dev.ackcheck.cli;

import dev.ackcheck.engine.Inquiries;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.schedule.Mishap;
import dev.ackcheck.spec.Incident;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Looks for the smallest set of faults that makes a target repeat or lose one message. */
@CommandLine.Command(
        name = "reproduce",
        description = "Finds the faults behind a duplicate or a loss.",
        sortOptions = false)
final class ReproduceCommand implements Callable<Integer> {
    @CommandLine.Parameters(paramLabel = "TARGET", description = "A target file, or a folder that holds one.")
    private Path path = Path.of("");

    @CommandLine.Option(
            names = "--message",
            paramLabel = "FILE",
            description = "The incident's message, as raw bytes. Default: the target file's.")
    private @Nullable Path message;

    @CommandLine.Option(
            names = "--id",
            paramLabel = "TEXT",
            description = "The id in it that its effects bear. Default: what it has where the target file has $${id}.")
    private @Nullable String id;

    @CommandLine.Option(names = "--key", paramLabel = "TEXT", description = "Its key.")
    private @Nullable String key;

    @CommandLine.Option(names = "--header", paramLabel = "NAME=VALUE", description = "One of its headers.")
    private Map<String, String> headers = new LinkedHashMap<>();

    @CommandLine.Option(names = "--symptom", paramLabel = "duplicate|loss", description = "Default: either.")
    private @Nullable String symptom;

    @CommandLine.Option(
            names = "--budget",
            paramLabel = "SECONDS",
            description = "How long to try pairs of faults. Default: ${DEFAULT-VALUE}.")
    private int budget = 60;

    @CommandLine.Option(
            names = "--without",
            split = ",",
            paramLabel = "WHAT",
            description = "What did not happen: kill, connection, copy, failure, refusal or lease.")
    private List<String> without = new ArrayList<>();

    @CommandLine.Mixin
    private Launcher launcher = new Launcher();

    @Override
    public Integer call() throws IOException {
        Problems problems = new Problems();
        Optional<Target> target = launcher.checkOne(path, problems);
        Incident incident = target.flatMap(found -> incident(found, problems)).orElse(null);
        Symptom sought = Stream.of(Symptom.DUPLICATE, Symptom.LOSS)
                .filter(known -> known.name().equalsIgnoreCase(symptom))
                .findFirst()
                .orElse(null);
        if (symptom != null && sought == null) {
            problems.add("--symptom is " + symptom + ". Use duplicate or loss.");
        }
        Set<Mishap> ruledOut = EnumSet.noneOf(Mishap.class);
        without.forEach(word -> Stream.of(Mishap.values())
                .filter(known -> known.name().equalsIgnoreCase(word.strip()))
                .findFirst()
                .ifPresentOrElse(
                        ruledOut::add,
                        () -> problems.add(
                                "--without has " + word + ". Use kill, connection, copy, failure, refusal or lease.")));
        problems.checkBudget(budget);
        if (problems.stopRunInto(launcher.out)) {
            return ExitCode.BAD_INPUT;
        }
        if (incident != null && id == null) {
            System.err.println(
                    "Taking " + incident.id() + " for the message's id. If its effects bear another, give --id.");
        }
        return launcher.inquire(
                target.orElseThrow(), Inquiries.reproduce(incident, sought, Duration.ofSeconds(budget), ruledOut));
    }

    private Optional<Incident> incident(Target target, Problems problems) {
        Path file = message;
        if (file != null) {
            return problems.attempt(() -> Incident.read(file, target, id, key, headers));
        }
        if (id != null || key != null || !headers.isEmpty()) {
            problems.add("--id, --key and --header describe a message. Give its file with --message.");
        }
        return Optional.empty();
    }
}
