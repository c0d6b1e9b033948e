package dev.ackcheck.trial.stores;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.trial.sinks.HttpStandIn;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class StubsTest {
    private static final String KEYS = """
            effects: {charge: {http: POST /charges}}
            http:
              stubs:
                - {request: GET /charges/*, status: 404, after: {charge: {body: "paid ${id}"}}}
                - {request: "POST /reserve/${id}"}
            """;
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    Path folder;

    private static String listen(TrialFixture trial) {
        return trial.closing(new HttpStandIn(trial.sinks.calls(), trial, trial.journal))
                .listen(null);
    }

    private static CompletableFuture<HttpResponse<String>> call(String method, String url) {
        return CLIENT.sendAsync(
                HttpRequest.newBuilder(URI.create(url))
                        .method(method, HttpRequest.BodyPublishers.noBody())
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void remembersAnEffectForItsOwnMessageAndNotesEachLookUp() throws Exception {
        try (TrialFixture trial = new TrialFixture(folder, KEYS)) {
            String charges = listen(trial) + "/charges";
            String id = trial.subject;

            assertThat(call("GET", charges + "/" + id).get().statusCode()).isEqualTo(404);
            call("POST", charges + "?order=" + id).get();
            assertThat(call("GET", charges + "/" + id).get().body()).isEqualTo("paid " + id);
            assertThat(call("GET", charges + "/" + trial.messages.wellFormed(Role.GOOD))
                            .get()
                            .statusCode())
                    .isEqualTo(404);
            call("GET", charges + "/all").get();
            call("GET", charges + "/all").get();

            assertThat(trial.events(Called.class)).hasSize(4).allMatch(Called::remembers);
            assertThat(trial.steps()).isEmpty();
        }
    }

    @Test
    void holdsAWritingCallAndThenItsAnswer() throws Exception {
        try (TrialFixture trial = new TrialFixture(folder, KEYS)) {
            Hold before = trial.sinks.gates().holdStep(trial.subject, "call-post-reserve", 0);
            Hold after = trial.sinks.gates().holdStepAnswer(trial.subject, "call-post-reserve", 0);

            var reserve = call("POST", listen(trial) + "/reserve/" + trial.subject);
            trial.awaitHeld("call-post-reserve", false);
            before.release();
            trial.awaitHeld("call-post-reserve", true);
            assertThat(reserve).isNotDone();
            after.release();

            assertThat(reserve.get().statusCode()).isEqualTo(200);
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            orders.retry.5000,                           publish-orders.retry.5000
            amq.gen-JzTY20BRgKO-HjmUJj0wLg,              publish-amq.gen
            replies/0b9f3c1e-58a4-4d0c-9d7e-3f1a2b4c5d6e, publish-replies
            Cache:9f86d081884c7d65:Drop,                 publish-cache-drop
            """)
    void namesAPublishWithoutWhatDiffersBetweenTrials(String destination, String step) throws Exception {
        try (TrialFixture trial = new TrialFixture(folder, KEYS)) {
            Hold hold = trial.sinks.gates().holdStep(trial.subject, step, 0);

            assertThat(trial.publishing(1, Set.of(destination), List.of(new Stamp(trial.subject, 0)), () -> ""))
                    .contains(hold);
            assertThat(trial.publishing(
                            1,
                            Set.of(destination),
                            List.of(),
                            () -> "for " + trial.messages.values(trial.subject).get("key")))
                    .contains(hold);
        }
    }
}
