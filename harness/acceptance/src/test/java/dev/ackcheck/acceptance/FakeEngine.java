package dev.ackcheck.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.ackcheck.runtime.os.CacheFolder;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** As much of Docker's API as finds an engine, pulls, and starts a container in which nothing ever serves. */
final class FakeEngine implements AutoCloseable {
    static final String REFUSAL = "toomanyrequests: You have reached your pull rate limit";

    final List<String> requests = new CopyOnWriteArrayList<>();
    private final HttpServer server;
    private final boolean hasImages;

    FakeEngine(String address, boolean hasImages) throws IOException {
        this.hasImages = hasImages;
        server = HttpServer.create(new InetSocketAddress(address, 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    /** With a home of its own, since Testcontainers keeps settings there. */
    Map<String, String> environment(Path home) {
        return Map.of(
                "DOCKER_HOST",
                        "tcp://" + server.getAddress().getHostString() + ":"
                                + server.getAddress().getPort(),
                "JAVA_TOOL_OPTIONS", "-Duser.home=\"" + home + "\"",
                "ACKCHECK_CACHE", CacheFolder.path().toString());
    }

    private void answer(HttpExchange exchange) throws IOException {
        exchange.getRequestBody().readAllBytes();
        String request = exchange.getRequestMethod() + " "
                + exchange.getRequestURI().getPath().replaceFirst("^/v[\\d.]+", "");
        requests.add(request);
        boolean refused = request.contains(" /images/") && !hasImages;
        byte[] body = (refused
                        ? "{\"message\":\"" + REFUSAL + "\"}"
                        : "{\"Id\":\"1\",\"OSType\":\"linux\",\"State\":{\"Running\":true},\"NetworkSettings\":{\"Ports\":{}}}")
                .getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(!refused ? 200 : request.startsWith("GET") ? 404 : 500, body.length);
        try (exchange) {
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
