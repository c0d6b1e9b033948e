package dev.ackcheck.brokers.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.spi.Stamp;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.http.urlconnection.ProxyConfiguration;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.SqsClient;

/** The contract on SQS, and what only it must do. */
public abstract class SqsContract extends BrokerContract {
    private final boolean json;

    protected SqsContract(Venue venue, boolean json) {
        super("sqs", venue);
        this.json = json;
    }

    @Override
    protected Client connect(int port) {
        return socketClient(port);
    }

    private SqsSocketClient socketClient(int port) {
        return new SqsSocketClient(port, json, SOURCE);
    }

    @Test
    void answersADeleteWithAnOldHandleWithSuccessAndKeepsTheMessage() {
        SqsSocketClient client = socketReceiving("a");
        requeue(client, 0);
        await(client, () -> client.poll().size() == 2);

        assertThat(client.ask("DeleteMessage", Map.of("ReceiptHandle", client.handle(0))))
                .doesNotContain("Invalid");
        assertThat(SqsSocketClient.answer(client.deleteBatch(List.of(client.handle(0)))))
                .contains("e0")
                .doesNotContain("Invalid");
        assertThat(wire().events(Rejected.class)).extracting(Rejected::requeue).containsExactly(true);
        assertThat(wire().events(Acked.class)).isEmpty();
        assertThat(session().backlog()).isEqualTo(1);
    }

    @Test
    void acksOnlyTheEntriesOfABatchThatSucceed() {
        SqsSocketClient client = socketReceiving("a", "b");

        assertThat(SqsSocketClient.answer(client.deleteBatch(List.of("made#up", client.handle(1)))))
                .contains("ReceiptHandleIsInvalid");
        assertThat(wire().messages(Acked.class)).containsExactly("b");
    }

    @Test
    void followsEachEntryOfAVisibilityBatch() {
        SqsSocketClient client = socketReceiving("a", "b");

        client.askBatch(
                "ChangeMessageVisibilityBatch",
                SOURCE,
                List.of(
                        Map.of("Id", "e0", "ReceiptHandle", client.handle(0), "VisibilityTimeout", "0"),
                        Map.of("Id", "e1", "ReceiptHandle", client.handle(1), "VisibilityTimeout", "60")));

        assertThat(wire().messages(Rejected.class)).containsExactly("a");
        assertThat(wire().events(LeaseRenewed.class))
                .flatExtracting(LeaseRenewed::messages)
                .containsExactly("b");
        assertThat(wire().events(Leased.class)).extracting(Leased::millis).containsExactly(30_000L, 60_000L);
    }

    @Test
    void reportsEachEntryOfASendBatch() {
        instance(() -> socketClient(session().port()))
                .askBatch(
                        "SendMessageBatch",
                        OUTPUT,
                        List.of(Map.of("Id", "e0", "MessageBody", "a"), Map.of("Id", "e1", "MessageBody", "b")));

        assertThat(session().arrivals(OUTPUT)).extracting(Arrival::body).containsExactlyInAnyOrder("a", "b");
    }

    @Test
    void aSendThatAFifoQueueDropsIsNoNewArrival() {
        try (SqsClient sdk = sdk()) {
            String url = sdk.createQueue(request ->
                            request.queueName("events.fifo").attributesWithStrings(Map.of("FifoQueue", "true")))
                    .queueUrl();
            for (String id : List.of("first", "first", "second")) {
                sdk.sendMessage(request -> request.queueUrl(url)
                        .messageBody("a")
                        .messageGroupId("g")
                        .messageDeduplicationId(id));
            }
        }

        assertThat(session().arrivals("events.fifo").stream().map(Arrival::key).distinct())
                .hasSize(2);
    }

    @Test
    void tellsCopiesApartAndNamesOnlyTheTap() {
        SqsSocketClient client = instance(() -> socketClient(session().port()));
        session().send(List.of(copy(1), copy(2)));
        await(client, () -> client.poll().size() == 2);

        assertThat(wire().events(Delivered.class)).extracting(Delivered::copy).containsExactly(1, 2);
        assertThat(client.ask("GetQueueUrl", Map.of("QueueName", SOURCE)))
                .contains(session().placeholders().get("queue.url"));
    }

    @Test
    void saysThatATimerRunsWhileALiveClientLeavesAMessageAlone() {
        socketReceiving("a");

        assertThat(session().fastForward()).isEmpty();
        assertThat(session().timerRunning()).isTrue();
    }

    @Test
    void letsNoPollOfADeadClientTakeAMessage() {
        SqsSocketClient client = socketReceiving("a");
        client.poll();
        crash(client, 1);
        session().fastForward();
        send("b");

        assertThat(session().timerRunning()).isFalse();
    }

    @Test
    void doesNotRedriveAMessageByLookingForIt() {
        redriveAfterOneReceive();
        crash(socketReceiving("a"), 1);

        assertThat(wire().events(Subscribed.class))
                .extracting(Subscribed::deliveryLimit)
                .containsExactly(1);
        assertThat(session().remains()).containsExactly(new Remnant(List.of(new Stamp("a", 1)), SOURCE, Place.WAITING));
    }

    @Test
    void findsARedrivenMessageAmongTheDeadLetters() {
        redriveAfterOneReceive();
        SqsSocketClient client = socketReceiving("a");
        requeue(client, 0);
        await(client, () -> session().backlog() == 0);
        crash(client, 1);

        assertThat(session().remains())
                .containsExactly(new Remnant(List.of(new Stamp("a", 1)), "refused", Place.DEAD_LETTER));
    }

    private void redriveAfterOneReceive() {
        try (SqsClient sdk = sdk()) {
            sdk.setQueueAttributes(
                    request -> request.queueUrl(session().placeholders().get("queue.url"))
                            .attributesWithStrings(
                                    Map.of(
                                            "RedrivePolicy",
                                            "{\"deadLetterTargetArn\":\"arn:aws:sqs:us-east-1:000000000000:refused\",\"maxReceiveCount\":1}")));
        }
    }

    /** Sets all that the SDK would otherwise look up in the user's profile, environment or instance metadata. */
    private SqsClient sdk() {
        return SqsClient.builder()
                .endpointOverride(URI.create(session().url()))
                .region(Region.US_EAST_1)
                .credentialsProvider(
                        StaticCredentialsProvider.create(AwsBasicCredentials.create("ackcheck", "ackcheck")))
                .defaultsMode(DefaultsMode.STANDARD)
                .fipsEnabled(false)
                .dualstackEnabled(false)
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .proxyConfiguration(ProxyConfiguration.builder()
                                .useSystemPropertyValues(false)
                                .useEnvironmentVariablesValues(false)
                                .build()))
                .overrideConfiguration(settings ->
                        settings.defaultProfileFile(ProfileFile.aggregator().build()))
                .build();
    }

    private static Outgoing copy(int number) {
        return new Outgoing(new Stamp("a", number), UTF_8.encode("a"), null, null, Map.of(), 0);
    }

    private static void requeue(SqsSocketClient client, int index) {
        client.ask("ChangeMessageVisibility", Map.of("ReceiptHandle", client.handle(index), "VisibilityTimeout", 0));
    }

    private SqsSocketClient socketReceiving(String... messages) {
        return receivingWith(this::socketClient, messages);
    }
}
