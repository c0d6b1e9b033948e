package dev.ackcheck.brokers.bullmq;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.brokers.contract.BrokerContract;
import dev.ackcheck.brokers.contract.Venue;
import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Job;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Stamp;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BullContractTest {
    private static final Path VERSION_6 = NodeClient.install("bullmq6", Path.of("../../examples/bullmq"));
    private static final Path VERSION_5 =
            NodeClient.install("bullmq5", Path.of("../../harness/acceptance/src/test/targets/bullmq5"));

    @Nested
    class Local6 extends Contract {
        Local6() {
            super(Venue.LOCAL, VERSION_6);
        }
    }

    @Nested
    @Tag("full")
    class Local5 extends Contract {
        Local5() {
            super(Venue.LOCAL, VERSION_5);
        }
    }

    @Nested
    class Containers extends Contract {
        Containers() {
            super(Venue.CONTAINERS, VERSION_6);
        }
    }

    @Test
    void saysWhatToInstallWhereTheTargetHasNoBullmq(@TempDir Path empty) {
        try (Producer producer = new Producer(empty, FreePorts.next())) {
            assertThatThrownBy(() -> producer.add(Queue.withDefaultPrefix("orders"), List.of()))
                    .isInstanceOf(Obstacle.class)
                    .hasMessageContainingAll("Cannot find module 'bullmq'", "npm ci");
        }
    }

    abstract static class Contract extends BrokerContract {
        private final Path project;

        Contract(Venue venue, Path project) {
            super("bullmq", venue);
            this.project = project;
        }

        @Override
        protected Path project() {
            return project;
        }

        @Override
        protected NodeClient connect(int port) {
            return new NodeClient(project, port, "bull");
        }

        @Test
        void retriesAFailedJobAndThenKeepsItAsADeadLetter() {
            failTwice(Map.of("attempts", 2));

            assertThat(session().remains())
                    .containsExactly(
                            new Remnant(List.of(new Stamp("a", 1)), "the failed jobs of orders", Place.DEAD_LETTER));
        }

        @Test
        void findsNothingOfAJobThatBackedOffAndWasRemovedOnFailure() {
            failTwice(Map.of("attempts", 2, "backoff", 50, "removeOnFail", true));

            assertThat(session().remains()).isEmpty();
        }

        private void failTwice(Map<String, Object> options) {
            NodeClient client = receiving(options);
            client.failAll();
            await(client, () -> client.poll().size() == 2);
            client.failAll();
            await(client, () -> wire().events(Rejected.class).size() == 2);

            assertThat(wire().events(Rejected.class))
                    .extracting(Rejected::requeue)
                    .containsExactly(true, false);
            assertThat(session().backlog()).isZero();
        }

        @Test
        void countsADelayedJobAsDue() {
            session().send(List.of(job(1, Map.of("delay", 600_000))));

            assertThat(session().backlog()).isEqualTo(1);
            assertThat(session().timerRunning()).isTrue();
            assertThat(session().remains()).extracting(Remnant::place).containsExactly(Place.WAITING);
        }

        @Test
        void addsNoSecondCopyUnderOneJobId() {
            Map<String, Object> options = Map.of("jobId", "order-a", "priority", 1);
            session().send(List.of(job(1, options), job(2, options)));

            assertThat(session().remains())
                    .containsExactly(new Remnant(List.of(new Stamp("a", 1)), SOURCE, Place.WAITING));
        }

        @Test
        void reportsTheLockAndItsRenewalAndLeavesALiveWorkersLockAlone() {
            NodeClient client = receiving(Map.of());
            await(client, () -> wire().events(LeaseRenewed.class).contains(new LeaseRenewed(1, "lock", List.of("a"))));

            assertThat(wire().events(Leased.class)).containsExactly(new Leased(1, "lock", 40_000));
            assertThat(session().timerRunning()).isFalse();
            assertThat(session().fastForward()).isEmpty();
            crash(client, 1);
            assertThat(session().timerRunning()).isTrue();
        }

        @Test
        void failsAJobThatStallsTwiceWithNoThirdDelivery() {
            crash(receiving(Map.of("attempts", 5)), 1);
            session().fastForward();
            NodeClient second = instance(() -> connect(session().port()));
            await(second, () -> second.poll().contains("a"));
            crash(second, 2);
            session().fastForward();
            await(instance(() -> connect(session().port())), () -> session().backlog() == 0);

            assertThat(wire().events(Delivered.class)).hasSize(2);
            assertThat(wire().events(Rejected.class)).isEmpty();
            assertThat(session().remains()).extracting(Remnant::place).containsExactly(Place.DEAD_LETTER);
        }

        @Test
        void sendsUnderTheWorkersPrefix() {
            NodeClient client = instance(() -> new NodeClient(project, session().port(), "{shop}:jobs"));
            await(client, () -> !wire().events(Subscribed.class).isEmpty());
            send("a");
            await(client, () -> client.poll().contains("a"));
            client.publish(OUTPUT, "b");

            assertThat(session().arrivals(OUTPUT)).extracting(Arrival::body).containsExactly("b");
        }

        @Test
        void spoilsTheTrialOnASecondPrefix() {
            send("a");
            NodeClient client = instance(() -> new NodeClient(project, session().port(), "other"));
            await(client, () -> !wire().events(Subscribed.class).isEmpty());

            assertSpoiled(Cause.TAP_FAILED);
        }

        private NodeClient receiving(Map<String, Object> options) {
            NodeClient client = instance(() -> connect(session().port()));
            session().send(List.of(job(1, options)));
            await(client, () -> client.poll().contains("a"));
            return client;
        }

        private static Outgoing job(int copy, Map<String, Object> options) {
            return new Outgoing(
                    new Stamp("a", copy),
                    UTF_8.encode("a"),
                    null,
                    null,
                    Map.of(),
                    0,
                    Map.of(),
                    new Job("job", options),
                    null);
        }
    }
}
