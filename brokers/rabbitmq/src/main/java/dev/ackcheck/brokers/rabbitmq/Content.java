package dev.ackcheck.brokers.rabbitmq;

import com.rabbitmq.client.AMQP;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Between Ackcheck's messages and AMQP's properties. */
final class Content {
    private static final int PERSISTENT = 2;

    private Content() {}

    static AMQP.BasicProperties propertiesOf(Outgoing message) {
        AMQP.BasicProperties.Builder properties =
                new AMQP.BasicProperties.Builder().deliveryMode(PERSISTENT).messageId(message.brokerId());
        Map<String, Object> headers =
                new HashMap<>(Map.of(Stamp.HEADER, message.stamp().header()));
        message.headers().forEach((name, value) -> {
            switch (name.toLowerCase(Locale.ROOT).replace('_', '-')) {
                case "content-type" -> properties.contentType(value);
                case "content-encoding" -> properties.contentEncoding(value);
                case "correlation-id" -> properties.correlationId(value);
                case "reply-to" -> properties.replyTo(value);
                case "expiration" -> properties.expiration(value);
                case "message-id" -> properties.messageId(value);
                case "type" -> properties.type(value);
                case "user-id" -> properties.userId(value);
                case "app-id" -> properties.appId(value);
                case "priority" -> properties.priority((int) number(name, value));
                case "delivery-mode" -> properties.deliveryMode((int) number(name, value));
                case "timestamp" ->
                    properties.timestamp(java.util.Date.from(Instant.ofEpochSecond(number(name, value))));
                default -> headers.put(name, value);
            }
        });
        return properties.headers(headers).build();
    }

    private static long number(String name, String value) {
        if (!value.matches("\\d{1,12}")) {
            throw new Obstacle(
                    Cause.NEVER_DELIVERED,
                    "AMQP's " + name + " is a whole number, not \"" + value + "\". Correct consumes.message.headers.");
        }
        return Long.parseLong(value);
    }

    static @Nullable String header(AMQP.BasicProperties properties, String name) {
        return properties.getHeaders() == null
                ? null
                : Objects.toString(properties.getHeaders().get(name), null);
    }

    static List<Stamp> identify(Wire wire, AMQP.BasicProperties properties, byte[] body) {
        return wire.identify(header(properties, Stamp.HEADER), body, properties::toString);
    }

    static Map<String, String> headers(AMQP.BasicProperties properties) {
        Map<String, String> headers = new HashMap<>();
        Optional.ofNullable(properties.getHeaders())
                .orElse(Map.of())
                .forEach((name, value) -> headers.put(name, String.valueOf(value)));
        return headers;
    }

    /** With the latest entry of x-death spelt out. */
    static Map<String, String> headersOfLetter(AMQP.BasicProperties properties) {
        Map<String, String> headers = headers(properties);
        if (headers.containsKey("x-death")
                && properties.getHeaders().get("x-death") instanceof List<?> deaths
                && !deaths.isEmpty()
                && deaths.get(0) instanceof Map<?, ?> latest) {
            headers.remove("x-death");
            latest.forEach((name, value) -> headers.put("x-death." + name, String.valueOf(value)));
        }
        return headers;
    }
}
