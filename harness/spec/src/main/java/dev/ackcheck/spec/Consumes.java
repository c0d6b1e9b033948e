package dev.ackcheck.spec;

import dev.ackcheck.brokers.spi.Job;
import dev.ackcheck.brokers.spi.Route;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the target reads, and what a message to it looks like.
 *
 * @param from the queue that is judged
 * @param queues all that it reads, that one among them
 * @param guessed whether the queue has other settings in production, for all that is known
 */
public record Consumes(
        String from,
        List<String> queues,
        @Nullable String group,
        @Nullable Route via,
        @Nullable String deadLetter,
        List<String> retry,
        boolean ordered,
        boolean guessed,
        Identity identity,
        Message message,
        List<Template> poison,
        @Nullable Template slow,
        @Nullable Deadline deadline) {

    Consumes from(String queue) {
        return new Consumes(
                queue,
                queues,
                group,
                via,
                deadLetter,
                retry,
                ordered,
                guessed,
                identity,
                message,
                poison,
                slow,
                deadline);
    }

    /** What makes two deliveries the same message. */
    public enum Identity {
        PAYLOAD,
        BROKER
    }

    /**
     * The schema files by which a message is written.
     *
     * @param record the type in the body's file; empty for the first
     */
    public record Schemas(
            Path body, String record, @Nullable Path key) {}

    public enum IdFormat {
        TOKEN,
        UUID,
        NUMBER
    }

    /**
     * How to write a message.
     *
     * @param body one char per byte (ISO 8859-1), so that text and binary bodies are templates alike
     * @param encode reads the body on standard input and prints the bytes to send
     * @param key null for a message with no key
     * @param id null for a message with no broker id
     * @param fields a stream entry's fields in order, one char per byte; one equal to {@code body} carries the body
     * @param job a text among its options is a {@link Template} if it has placeholders
     */
    public record Message(
            IdFormat idFormat,
            Template body,
            @Nullable Command encode,
            @Nullable Template key,
            @Nullable Template id,
            Map<String, Template> headers,
            Map<String, Template> fields,
            Job job,
            DataType keyType,
            DataType bodyType,
            @Nullable Schemas schemas) {
        public boolean isJsonObject() {
            // The one argument of a job may be an object too.
            return encode == null
                    && (body.isJsonObject()
                            || (!job.equals(Job.PLAIN) && body.text().matches("(?s)\\s*\\[\\s*\\{.*}\\s*]\\s*")));
        }
    }
}
