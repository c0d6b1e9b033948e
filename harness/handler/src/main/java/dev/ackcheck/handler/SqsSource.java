package dev.ackcheck.handler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.http.urlconnection.ProxyConfiguration;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** Receives one message at a time, and deletes it or makes it visible again. */
final class SqsSource implements Source {
    private final SqsClient sqs;
    private final String url;
    private final int visibility;

    SqsSource(Feed feed) {
        // The process has the user's env and options, which must not lead this client anywhere else.
        sqs = SqsClient.builder()
                .endpointOverride(URI.create(feed.url()))
                .region(Region.US_EAST_1)
                .credentialsProvider(
                        StaticCredentialsProvider.create(AwsBasicCredentials.create("ackcheck", "ackcheck")))
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .proxyConfiguration(ProxyConfiguration.builder()
                                .useSystemPropertyValues(false)
                                .useEnvironmentVariablesValues(false)
                                .build()))
                .build();
        url = sqs.getQueueUrl(request -> request.queueName(feed.queue())).queueUrl();
        String ofQueue = sqs.getQueueAttributes(
                        request -> request.queueUrl(url).attributeNames(QueueAttributeName.VISIBILITY_TIMEOUT))
                .attributes()
                .getOrDefault(QueueAttributeName.VISIBILITY_TIMEOUT, "30");
        visibility = Math.max(1, Integer.parseInt(ofQueue));
    }

    @Override
    public Optional<Delivery> next() {
        return sqs
                .receiveMessage(request -> request.queueUrl(url)
                        .maxNumberOfMessages(1)
                        .waitTimeSeconds(20)
                        .visibilityTimeout(visibility)
                        .messageAttributeNames("All"))
                .messages()
                .stream()
                .findFirst()
                .map(this::delivery);
    }

    private Delivery delivery(Message message) {
        Map<String, String> headers = new HashMap<>();
        message.messageAttributes().forEach((name, value) -> headers.put(name, value.stringValue()));
        headers.putIfAbsent("message-id", message.messageId());
        return new Delivery(
                message.body().getBytes(UTF_8),
                headers,
                () -> sqs.deleteMessage(request -> request.queueUrl(url).receiptHandle(message.receiptHandle())),
                () -> hide(message, 0),
                () -> hide(message, visibility));
    }

    private void hide(Message message, int seconds) {
        sqs.changeMessageVisibility(request ->
                request.queueUrl(url).receiptHandle(message.receiptHandle()).visibilityTimeout(seconds));
    }

    @Override
    public void close() {
        sqs.close();
    }
}
