package dev.ackcheck.brokers.sidekiq;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ackcheck.brokers.resp.JobFormat;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.spi.Stamp;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Sidekiq's job format. A body that is a JSON list is the arguments, and any other is the one argument. */
final class Jobs implements JobFormat {
    static final String RETRY = "retry";
    static final String SCHEDULE = "schedule";
    static final String DEAD = "dead";
    private static final String PREFIX = "queue:";
    private static final String ACTIVE_JOB = "ActiveJob::QueueAdapters::SidekiqAdapter::JobWrapper";
    // A process is known by its host, its id and a nonce.
    private static final Pattern BOOKKEEPING = Pattern.compile(
            "queues|processes|process_cleanup|(stat|it):.*|[jh]\\|.*|[^:]+:\\d+:\\p{XDigit}{12}([:-](workers|work|signals))?");

    @Override
    public String keyOf(String queue) {
        return PREFIX + Bytes.of(queue);
    }

    @Override
    public String queueOf(String key) {
        return Bytes.text(key.startsWith(PREFIX) ? key.substring(PREFIX.length()) : key);
    }

    /** With no {@code retry} among the options, the worker takes its class's. */
    @Override
    public String write(Outgoing message, String queue) {
        JsonNode given = JobFormat.argumentsOf(message);
        JsonNode arguments = given.isArray() ? given : JSON.createArrayNode().add(given);
        String id = Objects.requireNonNullElseGet(
                message.brokerId(), () -> UUID.randomUUID().toString());
        double now = System.currentTimeMillis() / 1000.0;
        ObjectNode job = JSON.valueToTree(message.job().options());
        job.put("class", message.job().name())
                .put("queue", queue)
                .put("jid", id)
                .put("created_at", now)
                .put("enqueued_at", now);
        job.put(Stamp.HEADER, message.stamp().header()).set("args", arguments);
        if (job.path("active-job").asBoolean()) {
            job.put("class", ACTIVE_JOB).put("wrapped", message.job().name()).remove("active-job");
            job.putArray("args")
                    .addObject()
                    .put("job_class", message.job().name())
                    .put("job_id", id)
                    .put("queue_name", queue)
                    .put("executions", 0)
                    .<ObjectNode>set("exception_executions", JSON.createObjectNode())
                    .set("arguments", arguments);
        }
        return Bytes.of(job.toString());
    }

    @Override
    public Optional<Stored> read(String text) {
        JsonNode job = JobFormat.parse(text);
        if (!job.has("class") || !job.has("args")) {
            return Optional.empty();
        }
        Map<String, String> fields = JobFormat.fieldsOf(job);
        fields.remove("args");
        // Its count of retries starts from 0 at the first failure.
        Optional.ofNullable(fields.remove("retry_count"))
                .ifPresent(any -> fields.put(
                        "attempts", Integer.toString(job.path("retry_count").asInt() + 1)));
        JsonNode arguments =
                job.path("args").size() == 1 && job.path("args").path(0).isObject()
                        ? job.path("args").path(0)
                        : job.path("args");
        String stamp = job.path(Stamp.HEADER).textValue();
        return Optional.of(
                new Stored(job.path("jid").asText() + " " + stamp, stamp, Bytes.of(arguments.toString()), fields));
    }

    @Override
    public boolean isBookkeeping(String key) {
        return BOOKKEEPING.matcher(key).matches();
    }
}
