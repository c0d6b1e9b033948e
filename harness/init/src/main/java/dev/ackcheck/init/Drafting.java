package dev.ackcheck.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.run.BrokerTypes;
import dev.ackcheck.run.Run;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scan.payload.Expected;
import dev.ackcheck.scan.payload.Route;
import dev.ackcheck.spec.Target;
import dev.ackcheck.stores.spi.Codec;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs a program with one message at a time, and rewrites its target file until a run teaches nothing new. */
final class Drafting {
    /** Each call that the file lacks gets a 404, which may hide the calls after it until the next run. */
    private static final int MOST_RUNS = 12;

    private static final int MOST_OUTPUT = 1 << 18;

    /**
     * How it went.
     *
     * @param failure why the control fails with the file as written, if it does
     * @param queues all that the program reads
     * @param works whether an effect was seen, other than a line of output
     */
    record Outcome(Optional<String> failure, String queue, List<String> queues, boolean works) {}

    private final Codebase code;
    private final Launch launch;
    private final @Nullable Route route;
    private final Run run;
    private final Path out;
    private final Consumer<String> progress;
    private @Nullable Wiring wiring;
    private @Nullable String schema;

    Drafting(Codebase code, Launch launch, @Nullable Route route, Run run, Path out, Consumer<String> progress) {
        this.code = code;
        this.launch = launch;
        this.route = route;
        this.run = run;
        this.out = out;
        this.progress = progress;
    }

    /** A target from the source alone, for the builds and downloads that come first. Its file is not kept. */
    static Optional<Target> sketch(Codebase code, Launch launch, Path file) throws IOException {
        List<AddressProbes.Knock> all = code.clues.mentioned().stream()
                .map(service -> new AddressProbes.Knock(service, null, service.port()))
                .toList();
        Optional<Wiring> guess = Wiring.of(code.clues, all);
        if (guess.isEmpty()) {
            return Optional.empty();
        }
        Message message = new Message(Expected.NOTHING, code.clues.sources(), "");
        try {
            return Optional.of(save(
                    new Draft(
                                    launch,
                                    guess.get(),
                                    new Observations(guess.get().pushed() ? "/" : "orders", false),
                                    message,
                                    new Draft.Found(
                                            code.brokerVersion(guess.get().broker())
                                                    .orElse(null),
                                            null,
                                            null),
                                    null)
                            .render(true),
                    file));
        } finally {
            Files.deleteIfExists(file);
        }
    }

    Outcome write(Path file, @Nullable String queue, @Nullable Sample sample) throws IOException {
        Wiring wired = wiring(file);
        Observations seen = route != null
                ? new Observations("", true)
                : new Observations(
                        Objects.requireNonNullElseGet(
                                queue, wired.pushed() ? new Pushes(code.clues)::likeliestPath : code::likeliestQueue),
                        queue != null);
        if (run.isolated()) {
            seen.transport.leadFixedHosts(wired);
        }
        Map<String, Message> messages = new HashMap<>();
        Supplier<Message> message = () -> messages.computeIfAbsent(seen.queue, name -> {
            Message made = route != null
                    ? new Message(route.body(), code.clues.sources(), "")
                    : new Message(code.expectedOn(name), code.clues.sources(), code.clues.typeOf(wired.broker()));
            wired.stores().stream()
                    .map(Service::store)
                    .filter(Codec.Type.class::isInstance)
                    .forEach(registry -> code.describe(made, name, (Codec.Type) registry));
            Optional.ofNullable(sample).ifPresent(made::use);
            return made;
        });
        String output = "";
        boolean more = true;
        for (int i = 0; more && i < MOST_RUNS; i++) {
            Target target = save(draft(wired, seen, message.get()).render(true), file);
            History history = run.prepare(target).scout();
            output = outputOf(target);
            more = seen.learn(history)
                    || seen.transport.learn(history, output, wired, run.isolated())
                    || mendSchema(output)
                    || mendSettings(history, seen)
                    || (!history.goodMessages().isEmpty()
                            && !succeeded(history, seen)
                            && (message.get().mend(output) || message.get().vary()));
        }
        Optional<FirstCause> unbuilt = FirstCause.in(output).filter(cause -> !seen.connected && cause.unbuilt());
        if (unbuilt.isPresent()) {
            Files.delete(file);
            throw new Obstacle(Cause.BUILD_FAILED, unbuilt.get().toString());
        }
        if (queue != null && !seen.queueSeen && !seen.queues.isEmpty()) {
            Files.delete(file);
            throw new Obstacle(
                    Cause.WRONG_QUEUE,
                    "The program reads " + String.join(", ", seen.queues) + ", and not " + queue
                            + ". Give --queue one of those.");
        }
        Target target = save(draft(wired, seen, message.get()).render(false), file);
        Optional<String> failure = run.prepare(target).controlFailure();
        Optional<String> cause = FirstCause.in(outputOf(target)).map(first -> first + "\nSo: ");
        return new Outcome(
                failure.map(why -> cause.orElse("") + why),
                seen.queue,
                route == null ? List.copyOf(seen.queues) : List.of(),
                seen.hasEffect());
    }

    private Draft draft(Wiring wired, Observations seen, Message message) {
        String source = route == null ? code.placeOf(seen.queue).orElse(null) : null;
        return new Draft(
                launch,
                wired,
                seen,
                message,
                new Draft.Found(code.brokerVersion(wired.broker()).orElse(null), schema, source),
                route);
    }

    private static boolean succeeded(History history, Observations seen) {
        return seen.hasEffect() && (seen.queue.isEmpty() || history.has(Acked.class)) && !history.has(Rejected.class);
    }

    private boolean mendSettings(History history, Observations seen) {
        boolean due = !seen.insistsOnSettings
                && history.has(Exited.class)
                && !history.has(BecameReady.class)
                && !Settings.fillingBlanks(code.clues.sources()).isEmpty();
        seen.insistsOnSettings |= due;
        return due;
    }

    private boolean mendSchema(String output) throws IOException {
        if (schema != null
                || !Pattern.compile(FirstCause.NO_TABLE).matcher(output).find()) {
            return false;
        }
        schema = code.schema(true).orElse(null);
        return schema != null;
    }

    private Wiring wiring(Path file) throws IOException {
        Wiring known = wiring;
        if (known == null) {
            if (launch.build() != null || launch.command().isEmpty()) {
                sketch(code, launch, file)
                        .ifPresent(target -> run.prepare(target).requireBuilt());
            }
            known = Wiring.ofFramework(code.clues)
                    .filter(any -> !launch.java().isEmpty())
                    .orElseGet(this::probed);
            wiring = known;
            schema = code.schema(false).orElse(null);
        }
        return known;
    }

    private Wiring probed() {
        try (AddressProbes ports = new AddressProbes()) {
            List<AddressProbes.Knock> knocks = List.of();
            if (!launch.command().isEmpty()) {
                progress.accept("watching where " + launch.command().get(0) + " connects");
                ports.open(code.clues);
                knocks = ports.watch(launch.command(), code.folder);
            }
            Optional<FirstCause> cause = FirstCause.in(ports.lastOutput()).filter(FirstCause::unbuilt);
            if (knocks.isEmpty() && cause.isPresent()) {
                throw new Obstacle(Cause.BUILD_FAILED, cause.get().toString());
            }
            return Wiring.of(code.clues, knocks)
                    .orElseThrow(() -> new Obstacle(
                            Cause.NEVER_CONNECTED,
                            "The program connected to no broker, by a usual variable or port, and the sources in "
                                    + code.folder
                                    + " name none. Run init in the consumer's own folder, or write the target file by hand."
                                    + (ports.lastOutput().isEmpty()
                                            ? ""
                                            : " Its last output:\n"
                                                    + ports.lastOutput()
                                                            .indent(2)
                                                            .stripTrailing())));
        }
    }

    /** The start of what the last run printed. It is then removed, so that it cannot be taken for the next one's. */
    private String outputOf(Target target) throws IOException {
        StringBuilder output = new StringBuilder();
        for (File log :
                Objects.requireNonNullElse(out.resolve(target.name()).toFile().listFiles(), new File[0])) {
            if (log.getName().matches(".*(scouting|control).*\\.log")) {
                try (InputStream in = Files.newInputStream(log.toPath())) {
                    output.append(new String(in.readNBytes(MOST_OUTPUT), UTF_8));
                }
                Files.delete(log.toPath());
            }
        }
        return output.toString();
    }

    private static Target save(String text, Path file) throws IOException {
        return BrokerTypes.targetReader().read(Files.writeString(file, text));
    }
}
