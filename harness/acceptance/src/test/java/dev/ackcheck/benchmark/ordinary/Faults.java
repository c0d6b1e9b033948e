package dev.ackcheck.benchmark.ordinary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.os.ProcessTree;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The five faults in plain JUnit and Awaitility. Each test ends as soon as it has seen the right outcome. */
public final class Faults {
    private static final String ORDER = "order-1";

    private Faults() {}

    private static ConditionFactory await() {
        return Awaitility.await().dontCatchUncaughtExceptions().atMost(Duration.ofMinutes(3));
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class OnAFreshBroker {
        @RegisterExtension
        final Billing billing = new Billing();

        /** Returns once a worker's call has arrived, which is answered when the latch opens. */
        ProcessTree workerHeldAt(CountDownLatch latch, int status) {
            billing.payments.answer = order -> {
                billing.payments.answer = later -> 200;
                latch.await();
                return status;
            };
            ProcessTree worker = billing.startWorker();
            billing.send(List.of(ORDER));
            await().until(() -> !billing.payments.keys.isEmpty());
            return worker;
        }
    }

    public static final class KillMidWork extends OnAFreshBroker {
        @Test
        void anOrderInHandSurvivesAKill() {
            ProcessTree worker = workerHeldAt(new CountDownLatch(1), 500);
            // Time for an early ack to get to the broker.
            await().during(Duration.ofSeconds(1)).until(worker::alive);
            worker.close();
            billing.startWorker();
            await().untilAsserted(() -> assertThat(billing.payments.charged).containsExactly(ORDER));
        }
    }

    public static final class LostAck extends OnAFreshBroker {
        @Test
        void theSecondChargeBearsTheFirstOnesKey() {
            CountDownLatch answer = new CountDownLatch(1);
            workerHeldAt(answer, 200).close();
            answer.countDown();
            billing.startWorker();
            await().untilAsserted(() -> assertThat(billing.payments.keys).containsExactly(ORDER, ORDER));
        }
    }

    public static final class Poison extends OnAFreshBroker {
        @Test
        void oneBadOrderIsPutAsideAndAHundredGoThrough() {
            billing.payments.answer = order -> order.equals("order-10") ? 500 : 200;
            billing.startWorker();
            billing.send(IntStream.rangeClosed(0, 100)
                    .mapToObj(number -> "order-" + number)
                    .toList());
            await().untilAsserted(() -> assertThat(billing.payments.charged).hasSize(100));
            assertThat(billing.deadLetters()).isOne();
        }
    }

    public static final class LockExpiry extends OnAFreshBroker {
        @Test
        void aChargeThatOutlastsTheLeaseIsMadeUnderOneKey() {
            CountDownLatch answer = new CountDownLatch(1);
            workerHeldAt(answer, 200);
            billing.startWorker();
            await().during(billing.lease.multipliedBy(3).dividedBy(2))
                    .untilAsserted(() -> assertThat(billing.payments.keys).containsOnly(ORDER));
            answer.countDown();
            await().untilAsserted(() -> assertThat(billing.payments.charged).containsExactly(ORDER));
        }
    }

    public static final class BrokerPause extends OnAFreshBroker {
        private final HttpClient http =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
        private final int port = FreePorts.next();

        @Test
        void noOrderIsAcceptedWhileTheBrokerIsFrozen() throws Exception {
            billing.start("producer.js", Map.of("PORT", Integer.toString(port)));
            await().ignoreExceptions().until(() -> post("order-0") == 201);
            billing.broker.server().pause();
            int status = post(ORDER);
            billing.broker.server().resume();
            assertThat(status).isEqualTo(504);
        }

        private int post(String order) throws IOException, InterruptedException {
            HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/orders"))
                    .POST(HttpRequest.BodyPublishers.ofString("{\"id\": \"" + order + "\"}"))
                    .build();
            return http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
        }
    }
}
