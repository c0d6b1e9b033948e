package dev.ackcheck.runtime.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.runtime.relay.HttpCall.Answer;
import dev.ackcheck.runtime.spi.Network;
import java.io.EOFException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HttpCallTest {
    private ServerSocket server;

    @BeforeEach
    void listen() throws IOException {
        server = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"));
    }

    @AfterEach
    void close() throws IOException {
        server.close();
    }

    @Test
    void aGetThatGotNoAnswerIsNotSentAgain() throws IOException {
        CompletableFuture<Answer> answer = send("GET", "/send", Map.of(), "");
        try (Socket caller = server.accept()) {
            headOf(caller);
        }

        // A second request would wait in the server's backlog, and the answer with it.
        assertThatThrownBy(answer::get).hasCauseInstanceOf(EOFException.class);
    }

    @Test
    void noConnectionIsKeptForTheNextCall() throws Exception {
        CompletableFuture<Answer> answer = send("PUT", "/", Map.of(), "");
        try (Socket caller = server.accept()) {
            headOf(caller);
            caller.getOutputStream().write("HTTP/1.1 204 No Content\r\n\r\n".getBytes(UTF_8));

            assertThat(answer.get().status()).isEqualTo(204);
            assertThat(caller.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void theRequestGoesAsWrittenAndCancellingHangsUp() throws IOException {
        CompletableFuture<Answer> answer = send("PATCH", "/café?a=b%20c", Map.of("X-Id", "7"), "é");
        try (Socket caller = server.accept()) {
            assertThat(headOf(caller))
                    .startsWith("PATCH /caf%C3%A9?a=b%20c HTTP/1.1\r\n")
                    .contains("Host: 127.0.0.1:" + server.getLocalPort(), "Content-Length: 2\r\n", "X-Id: 7\r\n");
            assertThat(caller.getInputStream().readNBytes(2)).isEqualTo("é".getBytes(UTF_8));

            answer.cancel(true);

            assertThat(caller.getInputStream().read()).isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTP/1.1 201 Created\r\nLocation: /7\r\nContent-Length: 2\r\n\r\né",
                "HTTP/1.0 201 Created\r\nLocation: /7\r\n\r\né",
                "HTTP/1.1 201 Created\r\nLocation: /7\r\nTransfer-Encoding: chunked\r\n\r\n2\r\né\r\n0\r\n\r\n",
                "HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 201 Created\r\nLocation: /7\r\nContent-Length: 2\r\n\r\né"
            })
    void readsAnAnswerHoweverItIsFramed(String sent) throws Exception {
        Answer answer = answeredWith(sent).get();

        assertThat(answer.status()).isEqualTo(201);
        assertThat(answer.headers().stream().map(header -> header.getKey() + "=" + header.getValue()))
                .contains("Location=/7");
        assertThat(answer.body()).isEqualTo("é");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhalf",
                "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n4\r\nhalf\r\n",
                "HTTP/1.1 200 OK\r\nContent-",
                "+PONG\r\n"
            })
    void halfAnAnswerIsNone(String sent) throws IOException {
        assertThatThrownBy(answeredWith(sent)::get).isInstanceOf(ExecutionException.class);
    }

    @Test
    void failsWhereNoOneListens() throws IOException {
        server.close();

        assertThatThrownBy(send("POST", "/", Map.of(), "")::get).hasCauseInstanceOf(ConnectException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\r\nX-Other: b", "注文"})
    void refusesAHeaderThatWouldNotArriveAsWritten(String value) {
        assertThatIllegalArgumentException().isThrownBy(() -> send("POST", "/", Map.of("X-Id", value), ""));
    }

    private CompletableFuture<Answer> answeredWith(String sent) throws IOException {
        CompletableFuture<Answer> answer = send("POST", "/", Map.of(), "");
        try (Socket caller = server.accept()) {
            headOf(caller);
            caller.getOutputStream().write(sent.getBytes(UTF_8));
        }
        return answer;
    }

    private CompletableFuture<Answer> send(String method, String path, Map<String, String> headers, String body) {
        return new HttpCall(method, URI.create("http://127.0.0.1:" + server.getLocalPort() + path), headers, body)
                .send(Network.SHARED);
    }

    private static String headOf(Socket caller) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = caller.getInputStream().read();
            assertThat(next).isNotNegative();
            head.append((char) next);
        }
        return head.toString();
    }
}
