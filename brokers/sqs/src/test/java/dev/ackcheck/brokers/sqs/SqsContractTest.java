package dev.ackcheck.brokers.sqs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.contract.BrokerContract;
import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Stamp;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Subscribed;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.sqs.SqsClient;

class SqsContractTest {
    @Nested
    class LocalJson extends Contract {
        LocalJson() {
            super("local", true);
        }
    }

    @Nested
    class LocalQuery extends Contract {
        LocalQuery() {
            super("local", false);
        }
    }

    @Nested
    class Containers extends Contract {
        Containers() {
            super("containers", true);
        }
    }

    abstract static class Contract extends BrokerContract {
        private final boolean json;

        Contract(String provider, boolean json) {
            super(new Sqs(), provider);
            this.json = json;
        }

        @Override
        protected SocketClient connect(int port) {
            return new SocketClient(port, json, SOURCE);
        }

        @Test
        void answersADeleteWithAnOldHandleWithSuccessAndKeepsTheMessage() {
            SocketClient client = receiving("a");
            requeue(client, 0);
            await(client, () -> client.poll().size() == 2);

            assertThat(client.ask("DeleteMessage", Map.of("ReceiptHandle", client.handle(0))))
                    .doesNotContain("Invalid");
            assertThat(SocketClient.answer(client.deleteBatch(List.of(client.handle(0)))))
                    .contains("e0")
                    .doesNotContain("Invalid");
            assertThat(wire().events(Rejected.class))
                    .extracting(Rejected::requeue)
                    .containsExactly(true);
            assertThat(wire().events(Acked.class)).isEmpty();
            assertThat(session().backlog()).isEqualTo(1);
        }

        @Test
        void acksOnlyTheEntriesOfABatchThatSucceed() {
            SocketClient client = receiving("a", "b");

            assertThat(SocketClient.answer(client.deleteBatch(List.of("made#up", client.handle(1)))))
                    .contains("ReceiptHandleIsInvalid");
            assertThat(wire().messages(Acked.class)).containsExactly("b");
        }

        @Test
        void followsEachEntryOfAVisibilityBatch() {
            SocketClient client = receiving("a", "b");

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
            instance(() -> connect(session().port()))
                    .askBatch(
                            "SendMessageBatch",
                            OUTPUT,
                            List.of(Map.of("Id", "e0", "MessageBody", "a"), Map.of("Id", "e1", "MessageBody", "b")));

            assertThat(session().arrivals(OUTPUT)).extracting(Arrival::body).containsExactlyInAnyOrder("a", "b");
        }

        @Test
        void aSendThatAFifoQueueDropsIsNoNewArrival() {
            try (SqsClient sdk = Loopback.client(session().port())) {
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

            assertThat(session().arrivals("events.fifo").stream()
                            .map(Arrival::key)
                            .distinct())
                    .hasSize(2);
        }

        @Test
        void tellsCopiesApartAndNamesOnlyTheTap() {
            SocketClient client = instance(() -> connect(session().port()));
            session().send(List.of(copy(1), copy(2)));
            await(client, () -> client.poll().size() == 2);

            assertThat(wire().events(Delivered.class))
                    .extracting(Delivered::copy)
                    .containsExactly(1, 2);
            assertThat(client.ask("GetQueueUrl", Map.of("QueueName", SOURCE)))
                    .contains(session().placeholders().get("queue.url"));
        }

        @Test
        void saysThatATimerRunsWhileALiveClientLeavesAMessageAlone() {
            receiving("a");

            assertThat(session().fastForward()).isEmpty();
            assertThat(session().timerRunning()).isTrue();
        }

        @Test
        void letsNoPollOfADeadClientTakeAMessage() {
            SocketClient client = receiving("a");
            client.poll();
            crash(client, 1);
            session().fastForward();
            send("b");

            assertThat(session().timerRunning()).isFalse();
        }

        @Test
        void doesNotRedriveAMessageByLookingForIt() {
            redriveAfterOneReceive();
            crash(receiving("a"), 1);

            assertThat(wire().events(Subscribed.class))
                    .extracting(Subscribed::deliveryLimit)
                    .containsExactly(1);
            assertThat(session().remains())
                    .containsExactly(new Remnant(List.of(new Stamp("a", 1)), SOURCE, Place.WAITING));
        }

        @Test
        void findsARedrivenMessageAmongTheDeadLetters() {
            redriveAfterOneReceive();
            SocketClient client = receiving("a");
            requeue(client, 0);
            await(client, () -> session().backlog() == 0);
            crash(client, 1);

            assertThat(session().remains())
                    .containsExactly(new Remnant(List.of(new Stamp("a", 1)), "refused", Place.DEAD_LETTER));
        }

        private void redriveAfterOneReceive() {
            try (SqsClient sdk = Loopback.client(session().port())) {
                sdk.setQueueAttributes(
                        request -> request.queueUrl(session().placeholders().get("queue.url"))
                                .attributesWithStrings(
                                        Map.of(
                                                "RedrivePolicy",
                                                "{\"deadLetterTargetArn\":\"arn:aws:sqs:us-east-1:000000000000:refused\",\"maxReceiveCount\":1}")));
            }
        }

        private static Outgoing copy(int number) {
            return new Outgoing(new Stamp("a", number), UTF_8.encode("a"), null, null, Map.of(), 0);
        }

        private static void requeue(SocketClient client, int index) {
            client.ask(
                    "ChangeMessageVisibility", Map.of("ReceiptHandle", client.handle(index), "VisibilityTimeout", 0));
        }

        private SocketClient receiving(String... messages) {
            SocketClient client = instance(() -> connect(session().port()));
            send(messages);
            await(client, () -> client.poll().size() == messages.length);
            return client;
        }
    }
}
