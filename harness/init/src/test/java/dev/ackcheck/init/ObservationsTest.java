package dev.ackcheck.init;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Storage;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.reports.Json;
import java.math.BigInteger;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ObservationsTest {
    private static Observations after(Event... events) {
        Observations observations = new Observations("guess", false);
        observations.learn(new History(
                new Terms("t", null, Play.Kind.CONTROL.play(), List.of(), 5, false, Pace.QUICK, 0),
                IntStream.range(0, events.length)
                        .<Entry<?>>mapToObj(i -> new Entry<>(i + 1, 0, events[i]))
                        .toList()));
        return observations;
    }

    @Test
    void takesEveryPublishButADeadLetterForAnOutput() {
        Observations observations = after(
                new Sent("m", 1, Role.GOOD),
                new Published(1, "m", "deadlines"),
                new Published(1, "m", "orders.dlt"),
                new Published(1, "m", "ordersDLQ"));

        assertThat(observations.outputs).containsExactly("deadlines");
    }

    @Test
    void takesNoLogTableForWork() {
        Observations observations = after(
                new Sent("m", 1, Role.GOOD),
                new Storage.Countable("audit_logs", Map.of()),
                new Storage.Countable("blogs", Map.of()),
                new Storage.Countable("audit-records", Map.of()));

        assertThat(observations.tables).containsOnlyKeys("blogs", "audit-records");
    }

    @Test
    void learnsOfASecondQueueThatIsMissingAndStaysWithTheFirst() {
        Observations observations = after(
                new Subscribed(1, "orders", 0, false, 0), new Refused(1, "NOT_FOUND - no queue 'refunds' in vhost"));

        assertThat(observations.missing).containsExactly("refunds");
        assertThat(observations.queue).isEqualTo("orders");
    }

    @Test
    void answersARequestForSigningKeysWithOneThatLoads() throws Exception {
        String modulus = Json.MAPPER
                .readTree(Logins.answerTo("GET /.well-known/jwks.json").orElseThrow())
                .at("/keys/0/n")
                .asText();

        assertThat(new BigInteger(1, Base64.getUrlDecoder().decode(modulus)).bitLength())
                .isGreaterThanOrEqualTo(2048);
    }

    @Test
    void prefersAQueueThatHoldsNoDeadLetters() {
        Observations observations =
                after(new Subscribed(1, "ordersDLQ", 0, false, 0), new Subscribed(1, "deadlines", 0, false, 0));

        assertThat(observations.queue).isEqualTo("deadlines");
    }

    @Test
    void takesNoLoginOrLookupForWork() {
        Observations observations = after(
                new Sent("m", 1, Role.GOOD),
                new Called(1, "POST /oauth2/token", List.of(), false, false),
                new Called(1, "POST /handshake", List.of(), false, false),
                new Called(1, "POST /orders/search", List.of("m"), false, false),
                new Called(1, "POST /cards/token", List.of("m"), false, false));

        assertThat(observations.calls.keySet()).filteredOn(observations::isWork).containsExactly("POST /cards/token");
    }

    @Test
    void learnsOfAnExchangeThatAnotherServiceDeclares() {
        Observations observations = after(new Refused(1, "NOT_FOUND - no exchange 'events' in vhost 'v'"));

        assertThat(observations.exchanges).containsExactly("events");
        assertThat(observations.missing).isEmpty();
    }
}
