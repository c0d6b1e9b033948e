package dev.ackcheck.brokers.sqs;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.function.Function;

/**
 * What the server says of one queue.
 *
 * @param hidden messages that are in flight or delayed
 * @param deadLetterArn where its redrive policy leads, or empty
 * @param maxReceives 0 with no redrive policy
 */
record QueueState(
        long visible, long hidden, int waitSeconds, int visibilitySeconds, String deadLetterArn, int maxReceives) {
    static final QueueState ABSENT = new QueueState(0, 0, 0, 0, "", 0);

    static QueueState of(Map<String, String> attributes) {
        Function<String, Integer> number = name -> Integer.valueOf(attributes.getOrDefault(name, "0"));
        try {
            JsonNode redrive = JsonDialect.JSON.readTree(attributes.getOrDefault("RedrivePolicy", "{}"));
            return new QueueState(
                    number.apply("ApproximateNumberOfMessages"),
                    (long) number.apply("ApproximateNumberOfMessagesNotVisible")
                            + number.apply("ApproximateNumberOfMessagesDelayed"),
                    number.apply("ReceiveMessageWaitTimeSeconds"),
                    number.apply("VisibilityTimeout"),
                    redrive.path("deadLetterTargetArn").asText(),
                    redrive.path("maxReceiveCount").asInt());
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    long size() {
        return visible + hidden;
    }

    boolean redrivesTo(String queue) {
        return deadLetterArn.endsWith(":" + queue);
    }
}
