package dev.ackcheck.brokers.push;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.runtime.spi.Signs;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The {@code pubsub-push} broker type: a push subscription of Google Pub/Sub. A message's headers are its attributes. */
public final class PubSubPush extends PushType {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Set<Integer> ACKS = Set.of(102, 200, 201, 202, 204);

    @Override
    public String name() {
        return "pubsub-push";
    }

    @Override
    public Signs signs() {
        return Signs.ofLibrary("message(\\??\\.|.{1,3}\\[.)data.{0,80}base64|b64decode.{0,80}message.{0,8}data");
    }

    /** Only a subscription with a dead-letter topic counts attempts, so 0 is one with none. */
    @Override
    Map<String, String> defaults() {
        return Map.of(
                "ack-deadline",
                "10s",
                "min-backoff",
                "100ms",
                "max-backoff",
                "60s",
                "max-attempts",
                "0",
                "concurrency",
                "10",
                "ordered",
                "false");
    }

    @Override
    boolean acks(int status) {
        return ACKS.contains(status);
    }

    @Override
    Request request(Attempt attempt, Policy policy) {
        ObjectNode envelope = JSON.createObjectNode().put("subscription", "projects/ackcheck/subscriptions/ackcheck");
        String published = attempt.published().truncatedTo(ChronoUnit.MILLIS).toString();
        ObjectNode message = envelope.putObject("message")
                .put("data", attempt.message().bytes())
                .put("messageId", attempt.id())
                .put("message_id", attempt.id())
                .put("publishTime", published)
                .put("publish_time", published);
        if (!attempt.message().headers().isEmpty()) {
            attempt.message().headers().forEach(message.putObject("attributes")::put);
        }
        if (Boolean.parseBoolean(policy.get("ordered"))) {
            message.put("orderingKey", attempt.message().key());
        }
        if (policy.attempts > 0) {
            envelope.put("deliveryAttempt", attempt.number());
        }
        return new Request(
                Map.of("Content-Type", "application/json", "User-Agent", "APIs-Google"),
                envelope.toString().getBytes(UTF_8));
    }

    @Override
    Optional<String> deadLetters(Policy policy) {
        return Optional.of("the dead-letter topic").filter(any -> policy.attempts > 0);
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(new DeliveryRules(
                "0",
                "The endpoint has the subscription's ack deadline, 10 s by default, to answer 102, 200, 201, 202 or 204. It cannot extend that.",
                "A message is sent again, after 100 ms to 60 s, until it is acked. With a dead-letter topic it goes there after 5 to 100 attempts.",
                "Any other status, or a deadline that passes, counts as an attempt.",
                "Google Pub/Sub documentation: push subscriptions, dead-letter topics"));
    }
}
