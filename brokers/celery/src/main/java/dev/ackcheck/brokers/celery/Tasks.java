package dev.ackcheck.brokers.celery;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ackcheck.brokers.resp.JobFormat;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.spi.Stamp;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** Celery's protocol 2, in kombu's envelope. A body that is a JSON object is the keyword arguments, and a list the positional ones. */
final class Tasks implements JobFormat {
    private static final Pattern PRIORITY = Pattern.compile("\\x06\\x16\\d+$");
    private static final Pattern BOOKKEEPING = Pattern.compile(
            "_kombu\\.binding\\..*|.*unacked_mutex|celery-task(set)?-meta-.*|chord-unlock-.*|/\\d+\\..*|.*(celery\\.pidbox|celeryev).*",
            Pattern.DOTALL);

    @Override
    public String keyOf(String queue) {
        return Bytes.of(queue);
    }

    @Override
    public String queueOf(String key) {
        return Bytes.text(PRIORITY.matcher(key).replaceFirst(""));
    }

    @Override
    public String write(Outgoing message, String queue) {
        JsonNode given = JobFormat.argumentsOf(message);
        ArrayNode body = JSON.createArrayNode()
                .add(
                        given.isArray()
                                ? given
                                : given.isObject()
                                        ? JSON.createArrayNode()
                                        : JSON.createArrayNode().add(given))
                .add(given.isObject() ? given : JSON.createObjectNode());
        body.addObject()
                .putNull("callbacks")
                .putNull("errbacks")
                .putNull("chain")
                .putNull("chord");
        String id = Objects.requireNonNullElseGet(
                message.brokerId(), () -> UUID.randomUUID().toString());
        ObjectNode envelope = JSON.createObjectNode()
                .put("body", Base64.getEncoder().encodeToString(body.toString().getBytes(UTF_8)))
                .put("content-encoding", "utf-8")
                .put("content-type", "application/json");
        ObjectNode headers = envelope.putObject("headers")
                .put("lang", "py")
                .put("task", message.job().name())
                .put("id", id)
                .put("root_id", id)
                .put("retries", 0)
                .put(Stamp.HEADER, message.stamp().header());
        message.headers().forEach(headers::put);
        envelope.putObject("properties")
                .put("correlation_id", id)
                .put("delivery_mode", 2)
                .put("priority", 0)
                .put("body_encoding", "base64")
                .put("delivery_tag", UUID.randomUUID().toString())
                .putObject("delivery_info")
                .put("exchange", "")
                .put("routing_key", queue);
        return Bytes.of(envelope.toString());
    }

    /** Its identity is its delivery tag, which a retry does not keep. */
    @Override
    public Optional<Stored> read(String text) {
        JsonNode envelope = JobFormat.parse(text);
        JsonNode tag = envelope.path("properties").path("delivery_tag");
        if (!tag.isTextual() || !envelope.path("headers").has("task")) {
            return Optional.empty();
        }
        String body =
                new String(Base64.getMimeDecoder().decode(envelope.path("body").asText()), ISO_8859_1);
        JsonNode parts = JobFormat.parse(body);
        JsonNode positional = parts.path(0).size() == 1 && parts.path(0).path(0).isObject()
                ? parts.path(0).path(0)
                : parts.path(0);
        Map<String, String> fields = JobFormat.fieldsOf(envelope.path("headers"));
        // A task that another has sent is not that one's message, unless its arguments say so.
        fields.keySet().removeAll(Set.of("root_id", "parent_id", "argsrepr", "kwargsrepr"));
        return Optional.of(new Stored(
                tag.asText(),
                envelope.path("headers").path(Stamp.HEADER).textValue(),
                !parts.isArray() || (!parts.path(0).isEmpty() && !parts.path(1).isEmpty())
                        ? body
                        : Bytes.of((positional.isEmpty() ? parts.path(1) : positional).toString()),
                fields));
    }

    @Override
    public boolean isBookkeeping(String key) {
        return BOOKKEEPING.matcher(key).matches();
    }

    /** As kombu marks one that it puts back. */
    static String redelivered(String text) {
        JsonNode envelope = JobFormat.parse(text);
        envelope.withObject("/headers").put("redelivered", true);
        envelope.withObject("/properties/delivery_info").put("redelivered", true);
        return Bytes.of(envelope.toString());
    }
}
