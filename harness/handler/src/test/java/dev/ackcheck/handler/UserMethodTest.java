package dev.ackcheck.handler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UserMethodTest {
    static class Base {
        final List<String> seen = new ArrayList<>();

        public void inherited(String body) {
            seen.add(body);
        }

        void overridden(String body) {}
    }

    public static class Orders extends Base implements Consumer<String> {
        private Orders() {}

        @Override
        public void accept(String body) {
            seen.add(body);
        }

        @Override
        void overridden(String body) {
            seen.add(body);
        }

        private void withHeaders(byte[] body, Map<String, String> headers) {
            seen.add(headers.get("id") + new String(body, UTF_8).substring(1));
        }

        static CompletionStage<Void> stage(String body) {
            return CompletableFuture.failedStage(new IllegalStateException(body));
        }

        static Future<Void> future(String body) {
            FutureTask<Void> task = new FutureTask<>(() -> {
                throw new IllegalStateException(body);
            });
            task.run();
            return task;
        }

        void twice(String body) {}

        void twice(byte[] body) {}

        void typed(Orders order) {}

        void binaryHeaders(String body, Map<String, byte[]> headers) {}

        boolean verdict(String body) {
            return false;
        }
    }

    record Wired(String url) {
        void handle(String body) {}
    }

    private static UserMethod find(String name) {
        return UserMethod.find(UserMethodTest.class.getName() + "$" + name, UserMethodTest.class.getClassLoader());
    }

    @ParameterizedTest
    @ValueSource(strings = {"accept", "inherited", "overridden", "withHeaders"})
    void callsAnInstanceMethod(String name) throws Exception {
        UserMethod.Bound bound = find("Orders#" + name).bind();

        bound.call("größe".getBytes(UTF_8), Map.of("id", "g"));

        assertThat(((Orders) bound.instance()).seen).containsExactly("größe");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stage", "future"})
    void failsWithWhatItReturns(String name) {
        assertThatThrownBy(() -> find("Orders#" + name).bind().call("a".getBytes(UTF_8), Map.of()))
                .hasRootCauseMessage("a");
    }

    @Test
    void passesATombstoneAsNull() throws Exception {
        UserMethod.Bound bound = find("Orders#accept").bind();

        bound.call(null, Map.of());

        assertThat(((Orders) bound.instance()).seen).containsOnlyNulls();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Order#accept         | There is no class
            Orders#acept         | these take a message: accept,
            Orders#twice         | overloaded: (String) and (byte[])
            Orders#typed         | takes a String or a byte[]
            Orders#binaryHeaders | takes (String, Map<String, byte[]>)
            Orders#verdict       | returns boolean
            Wired#handle         | constructor that takes no arguments
            """)
    void saysWhyAMethodIsUnfit(String name, String words) {
        assertThatThrownBy(() -> find(name))
                .isInstanceOf(UserMethod.Unfit.class)
                .hasMessageContaining(words);
    }
}
