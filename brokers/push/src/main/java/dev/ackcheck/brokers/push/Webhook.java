package dev.ackcheck.brokers.push;

import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.runtime.spi.Signs;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code webhook} broker type. Its headers are those of Standard Webhooks. */
public final class Webhook extends PushType {
    @Override
    public String name() {
        return "webhook";
    }

    @Override
    public Signs signs() {
        return Signs.ofLibrary("web.?hook|hub-signature|stripe-signature");
    }

    @Override
    public List<String> placeholders() {
        return List.of("broker.secret");
    }

    @Override
    Map<String, String> defaults() {
        return Map.of(
                "ack-deadline", "15s",
                "min-backoff", "1s",
                "max-backoff", "30s",
                "max-attempts", "5",
                "concurrency", "10",
                "secret", "whsec_YWNrY2hlY2s=",
                "signature", "",
                "signature-header", "");
    }

    @Override
    Request request(Attempt attempt, Policy policy) {
        Map<String, String> headers = headersOf(attempt.message());
        long now = Instant.now().getEpochSecond();
        byte[] body = attempt.message().bytes();
        headers.putIfAbsent("webhook-id", attempt.id());
        headers.put("webhook-timestamp", Long.toString(now));
        if (!policy.get("signature").isEmpty() && !policy.get("secret").isEmpty()) {
            Signature form = Signature.named(policy.get("signature"));
            headers.put(
                    policy.get("signature-header").isEmpty() ? form.header : policy.get("signature-header"),
                    form.of(policy.get("secret"), headers.getOrDefault("webhook-id", ""), now, body));
        }
        return new Request(headers, body);
    }

    @Override
    Optional<String> deadLetters(Policy policy) {
        return Optional.of("the sender's failed deliveries");
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(new DeliveryRules(
                "0",
                "The sender waits for a 2xx, for 15 s unless ack-deadline says otherwise, and then hangs up and sends again.",
                "Each sender has its own schedule. Here it is 5 attempts, after which the delivery is kept for a person to send again.",
                "Any other status, a timeout or a broken connection counts as an attempt.",
                "Standard Webhooks 1.0"));
    }
}
