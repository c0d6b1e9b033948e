package dev.ackcheck.brokers.sqs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.DeleteMessageBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.MessageAttributeValue;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;
import software.amazon.awssdk.services.sqs.model.QueueDoesNotExistException;
import software.amazon.awssdk.services.sqs.model.ReceiptHandleIsInvalidException;
import software.amazon.awssdk.services.sqs.model.SqsException;

/** Sends, releases and reads messages, around the tap. */
record SqsDriver(SqsClient client, Queues queues) {
    /** Returns the MessageId. A body is text, so a byte that is not UTF-8 goes as U+FFFD. */
    String send(String queue, Outgoing message) {
        try {
            String id = client.sendMessage(request -> {
                        request.queueUrl(queues.url(queue))
                                .messageBody(new String(message.bytes(), UTF_8))
                                .messageAttributes(attributesOf(message));
                        if (Queues.isFifo(queue)) {
                            request.messageGroupId(requireNonNullElse(
                                            message.key(), message.stamp().message()))
                                    .messageDeduplicationId(UUID.randomUUID().toString());
                        }
                    })
                    .messageId();
            awaitNextMillisecond();
            return id;
        } catch (SqsException e) {
            throw new Obstacle(
                    Cause.NEVER_DELIVERED,
                    "ElasticMQ refused a message for " + queue + ": "
                            + e.awsErrorDetails().errorMessage()
                            + " An SQS body is text, and not empty. Check consumes.message and consumes.poison.");
        }
    }

    private static Map<String, MessageAttributeValue> attributesOf(Outgoing message) {
        Map<String, MessageAttributeValue> attributes = new HashMap<>();
        message.headers()
                .forEach((name, value) -> attributes.put(
                        name,
                        MessageAttributeValue.builder()
                                .dataType("String")
                                .stringValue(value)
                                .build()));
        return attributes;
    }

    /** ElasticMQ orders a standard queue by the millisecond, and shuffles a tie. */
    private static void awaitNextMillisecond() {
        long sent = System.currentTimeMillis();
        while (System.currentTimeMillis() == sent) {
            Thread.onSpinWait();
        }
    }

    /** Makes a message visible, unless it has been deleted, moved or received again since. */
    boolean release(Receipt receipt) {
        try {
            client.changeMessageVisibility(request -> request.queueUrl(queues.url(receipt.queue()))
                    .receiptHandle(receipt.handle())
                    .visibilityTimeout(0));
            return true;
        } catch (ReceiptHandleIsInvalidException | QueueDoesNotExistException e) {
            return false;
        }
    }

    /** Takes every visible message. Each is deleted, since a FIFO group shows no more until then. */
    List<Message> drain(String queue) {
        String url = queues.url(queue);
        List<Message> all = new ArrayList<>();
        while (true) {
            List<Message> batch = client.receiveMessage(request -> request.queueUrl(url)
                            .maxNumberOfMessages(10)
                            .waitTimeSeconds(0)
                            .visibilityTimeout(600)
                            .messageSystemAttributeNames(MessageSystemAttributeName.APPROXIMATE_RECEIVE_COUNT)
                            .messageAttributeNames("All"))
                    .messages();
            if (batch.isEmpty()) {
                return all;
            }
            all.addAll(batch);
            client.deleteMessageBatch(request -> request.queueUrl(url)
                    .entries(batch.stream()
                            .map(message -> DeleteMessageBatchRequestEntry.builder()
                                    .id(message.messageId())
                                    .receiptHandle(message.receiptHandle())
                                    .build())
                            .toList()));
        }
    }
}
