package dev.ackcheck.brokers.sqs;

import dev.ackcheck.brokers.spi.QueueSettings;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;
import software.amazon.awssdk.services.sqs.model.QueueDoesNotExistException;
import software.amazon.awssdk.services.sqs.model.SqsException;

/** Creates and inspects the server's queues, around the tap. */
record Queues(SqsClient client, int port) {
    private static final int MOST_RECEIVES = 1000;
    private static final Set<String> KEPT = Set.of(
            "VisibilityTimeout",
            "DelaySeconds",
            "ReceiveMessageWaitTimeSeconds",
            "FifoQueue",
            "ContentBasedDeduplication");

    static boolean isFifo(String queue) {
        return queue.endsWith(".fifo");
    }

    String url(String queue) {
        return Loopback.queueUrl(port, queue);
    }

    List<String> names() {
        return client.listQueues().queueUrls().stream().map(Loopback::queueName).toList();
    }

    QueueState state(String queue) {
        try {
            return QueueState.of(attributes(queue));
        } catch (QueueDoesNotExistException e) {
            return QueueState.ABSENT;
        }
    }

    private Map<String, String> attributes(String queue) {
        return client.getQueueAttributes(request -> request.queueUrl(url(queue)).attributeNames(QueueAttributeName.ALL))
                .attributesAsStrings();
    }

    /** ElasticMQ forgets its queues when it stops, and SQS does not. Returns what creates them again, empty. */
    Runnable save() {
        Map<String, Map<String, String>> saved =
                names().stream().collect(Collectors.toMap(queue -> queue, this::attributes));
        return () -> {
            saved.forEach((queue, attributes) -> {
                Map<String, String> settable = new HashMap<>(attributes);
                settable.keySet().retainAll(KEPT);
                client.createQueue(request -> request.queueName(queue).attributesWithStrings(settable));
            });
            saved.forEach((queue, attributes) -> {
                QueueState state = QueueState.of(attributes);
                if (state.maxReceives() > 0) {
                    redrive(queue, state.deadLetterArn(), state.maxReceives());
                }
            });
        };
    }

    /** A purge would keep a queue's settings and pending polls. */
    void reset(Topology topology) {
        names().forEach(queue -> client.deleteQueue(request -> request.queueUrl(url(queue))));
        Map<String, QueueSettings> wanted = new LinkedHashMap<>();
        topology.declared().forEach(queue -> wanted.put(queue.name(), queue.settings()));
        Stream.concat(
                        topology.named(),
                        topology.declared().stream()
                                .flatMap(queue ->
                                        Stream.ofNullable(queue.settings().deadLetter())))
                .forEach(queue -> wanted.putIfAbsent(queue, QueueSettings.DEFAULTS));
        try {
            wanted.forEach(this::create);
            // Only now does every dead-letter queue exist.
            wanted.forEach((queue, settings) -> {
                if (settings.deadLetter() != null) {
                    redrive(
                            queue,
                            "arn:aws:sqs:%s:%s:%s"
                                    .formatted(ElasticMqRecipe.REGION, ElasticMqRecipe.ACCOUNT, settings.deadLetter()),
                            settings.maxReceives());
                }
            });
        } catch (SqsException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "ElasticMQ refused one of the queues " + wanted.keySet() + ": "
                            + e.awsErrorDetails().errorMessage()
                            + " Give plain queue names, not URLs, and check broker.topology.");
        }
    }

    private void create(String queue, QueueSettings settings) {
        Map<String, String> attributes = new HashMap<>();
        if (isFifo(queue)) {
            attributes.put("FifoQueue", "true");
        }
        if (settings.visibility() != null) {
            attributes.put(
                    "VisibilityTimeout", Long.toString(settings.visibility().toSeconds()));
        }
        client.createQueue(request -> request.queueName(queue).attributesWithStrings(attributes));
    }

    /** Keeps the driver's own receives from moving a message to the dead letters. */
    void suspendRedrive(String queue, QueueState state) {
        if (state.maxReceives() > 0) {
            redrive(queue, state.deadLetterArn(), MOST_RECEIVES);
        }
    }

    private void redrive(String queue, String deadLetterArn, int maxReceives) {
        String policy = JsonDialect.JSON
                .createObjectNode()
                .put("deadLetterTargetArn", deadLetterArn)
                .put("maxReceiveCount", maxReceives)
                .toString();
        client.setQueueAttributes(
                request -> request.queueUrl(url(queue)).attributesWithStrings(Map.of("RedrivePolicy", policy)));
    }
}
