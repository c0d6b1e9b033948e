package dev.ackcheck.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class StubKeysTest extends ReaderFixture {
    private static String stubWith(String after) {
        return with("http:\n  stubs:\n    - request: GET /charges/*\n      status: 404\n      after: " + after);
    }

    @Test
    void readsWhatAStubAnswersAfterAnEffect() {
        Target.Stub stub =
                read(stubWith("{charge: {body: paid}}")).http().stubs().get(0);

        assertThat(stub.response().status()).isEqualTo(404);
        assertThat(stub.after()).isEqualTo(Map.of("charge", new Response(200, Map.of(), new Template("paid"))));
    }

    @Test
    void refusesAnEffectThatIsNotDeclared() {
        assertError(stubWith("{chrage: {}}")).startsWith(":5:").contains("chrage", "charge");
    }

    @Test
    void refusesAKeyThatNoAnswerHas() {
        assertError(stubWith("{charge: {request: GET /}}")).startsWith(":5:").contains("unknown key");
    }
}
