package dev.ackcheck.trial.process;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.relay.HttpCall;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Trigger;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.sinks.Complaints;
import dev.ackcheck.trial.sinks.Payload;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Fires the target's trigger, and records what its caller is told. */
public final class Triggers implements AutoCloseable {

    private static final Pattern TIMEOUT = Pattern.compile("(?i)time[d_ -]*out|deadline|unknown");
    private static final int SAMPLE_LIMIT = 120;

    private record Running(ProcessTree tree, Output output) {}

    private final Target target;
    private final Journal journal;
    private final Messages messages;
    private final Complaints complaints;
    private final Path logFile;
    private final Map<String, CompletableFuture<HttpCall.Answer>> requests = new LinkedHashMap<>();
    private final Map<String, Running> programs = new LinkedHashMap<>();

    public Triggers(Target target, Journal journal, Messages messages, Complaints complaints, Path logFile) {
        this.complaints = complaints;
        this.target = target;
        this.journal = journal;
        this.messages = messages;
        this.logFile = logFile;
    }

    /** Returns at once, but for SQL. {@code port} is the producer's {@code ${port}}. */
    public void fire(String message, Environment environment, int port, BiConsumer<String, String> database) {
        journal.add(new Triggered(message, messages.roleOf(message)));
        if (target.trigger() instanceof Trigger.Http http) {
            requests.put(message, send(http, port, message, environment.network()));
        } else if (target.trigger() instanceof Trigger.Program run) {
            Output output = new Output(logFile, line -> {});
            ProcessTree tree = environment
                    .render(run.command(), 0, port, messages.values(message), Map.of())
                    .start(target.folder(), ProcessTree.NO_INPUT, output);
            programs.put(message, new Running(tree, output));
        } else if (target.trigger() instanceof Trigger.Sql sql) {
            database.accept(sql.statement(), message);
            journal.add(new TriggerAnswered(message, Reply.SUCCESS, "a commit"));
        }
    }

    private CompletableFuture<HttpCall.Answer> send(Trigger.Http http, int port, String message, Network network) {
        Map<String, String> headers = new LinkedHashMap<>(Map.of("Content-Type", "application/json"));
        http.headers().forEach((name, value) -> headers.put(name, messages.render(value, message)));
        try {
            URI url = URI.create("http://" + http.host() + ":" + Objects.requireNonNullElse(http.fixedPort(), port)
                    + messages.render(http.path(), message));
            return new HttpCall(http.method(), url, headers, messages.render(http.body(), message)).send(network);
        } catch (IllegalArgumentException e) {
            throw new Obstacle(
                    Cause.TRIGGER_FAILED,
                    "The trigger is not a request that can be sent (" + e.getMessage()
                            + "). Correct its URL or headers.");
        }
    }

    /** Whether a request is out whose answer may name the message that the target publishes for it. */
    public boolean idPending() {
        return !requests.isEmpty() && target.trigger() instanceof Trigger.Http http && http.idFrom() != null;
    }

    /** Records the answers that have come. */
    public void collect() {
        Map.copyOf(requests).forEach((message, request) -> {
            if (request.isDone()) {
                journal.add(request.handle((response, failure) -> response == null
                                ? new TriggerAnswered(message, Reply.UNKNOWN, "a broken connection")
                                : answerOf(message, response))
                        .join());
                requests.remove(message);
            }
        });
        Map.copyOf(programs).forEach((message, program) -> {
            if (!program.tree().alive()) {
                program.tree().close();
                int code = program.tree().exitCode();
                journal.add(new TriggerAnswered(
                        message,
                        code == 0 ? Reply.SUCCESS : Reply.UNKNOWN,
                        "exit code " + code
                                + (code == 0 ? "" : sample(program.output().tail()))));
                programs.remove(message);
            }
        });
    }

    private TriggerAnswered answerOf(String message, HttpCall.Answer response) {
        int status = response.status();
        if (status / 100 == 2) {
            // As in GraphQL, a success may hold an error.
            complaints.said(response.body(), List.of(message));
        }
        if (status / 100 == 2 && target.trigger() instanceof Trigger.Http http && http.idFrom() != null) {
            String id = new Payload(response.headers(), response.body()).valueAt(http.idFrom());
            messages.assigned()
                    .note(
                            http.idFrom().equalsIgnoreCase("Location") ? id.substring(id.lastIndexOf('/') + 1) : id,
                            message);
        }
        return new TriggerAnswered(
                message,
                replyOf(status, response.body()),
                "status " + status + (status / 100 == 2 ? "" : sample(response.body())));
    }

    /** Only a status that says the work was not taken on is a refusal. A 500 may follow any step. */
    static Reply replyOf(int status, String body) {
        if (status / 100 == 2) {
            return Reply.SUCCESS;
        }
        boolean refuses = status == HttpURLConnection.HTTP_UNAVAILABLE
                || (status / 100 == 4 && status != HttpURLConnection.HTTP_CLIENT_TIMEOUT);
        return refuses && !TIMEOUT.matcher(body).find() ? Reply.REFUSAL : Reply.UNKNOWN;
    }

    private static String sample(String text) {
        String line = text.strip().replaceAll("\\s+", " ");
        return line.isEmpty() ? "" : " (" + line.substring(0, Math.min(line.length(), SAMPLE_LIMIT)) + ")";
    }

    /** SIGKILL for a trigger's program, which is the producer itself. */
    public void killProgram() {
        programs.values().forEach(program -> program.tree().close());
        collect();
    }

    /** Gives up on every trigger that is under way. */
    public void abort() {
        killProgram();
        requests.values().forEach(request -> request.cancel(true));
        collect();
    }

    @Override
    public void close() {
        abort();
    }
}
