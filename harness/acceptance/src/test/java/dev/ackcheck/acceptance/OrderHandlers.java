package dev.ackcheck.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Broken handlers and their fixed twins. They need only the JDK, and a JDBC driver for an inbox. */
final class OrderHandlers {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    void plain(String order) {
        post(request("/charges", order)).join();
        post(request("/mails", order)).join();
    }

    static CompletionStage<Void> keyed(byte[] body) {
        String order = new String(body, UTF_8);
        return post(request("/charges", order).header("Idempotency-Key", order))
                .thenCompose(charged -> post(request("/mails", order).header("Idempotency-Key", order)));
    }

    void keyedByBroker(String order, Map<String, String> headers) {
        for (String path : new String[] {"/charges", "/mails"}) {
            post(request(path, order).header("Idempotency-Key", headers.get("message-id")))
                    .join();
        }
    }

    void unawaited(String order) {
        CompletableFuture.runAsync(() -> plain(order));
    }

    void slow(String order) throws InterruptedException {
        Thread.sleep(1500);
        plain(order);
    }

    void strict(String order) {
        if (order.contains(",")) {
            throw new IllegalArgumentException("an unknown field");
        }
        plain(order);
    }

    void punctual(String order, Map<String, String> headers) {
        for (String path : new String[] {"/charges", "/mails"}) {
            long left = Long.parseLong(headers.get("x-deadline")) - System.currentTimeMillis();
            if (left > 0) {
                post(request(path, order).timeout(Duration.ofMillis(left))).join();
            }
        }
    }

    void reserveThenCharge(String order) throws SQLException {
        try (Connection database = database()) {
            if (reserve(database, order)) {
                keyed(order.getBytes(UTF_8)).toCompletableFuture().join();
            }
        }
    }

    void commitAfterCharge(String order) throws SQLException {
        try (Connection database = database()) {
            database.setAutoCommit(false);
            if (reserve(database, order)) {
                keyed(order.getBytes(UTF_8)).toCompletableFuture().join();
            }
            database.commit();
        }
    }

    static Connection database() throws SQLException {
        return DriverManager.getConnection(
                System.getenv("SPRING_DATASOURCE_URL"),
                System.getenv("SPRING_DATASOURCE_USERNAME"),
                System.getenv("SPRING_DATASOURCE_PASSWORD"));
    }

    private static boolean reserve(Connection database, String order) throws SQLException {
        try (PreparedStatement insert =
                database.prepareStatement("insert into inbox values (?) on conflict do nothing")) {
            insert.setString(1, order);
            return insert.executeUpdate() == 1;
        }
    }

    /** Ackcheck's libraries must be out of its sight, or they could clash with a project's own. */
    void alone(String order) {
        if (Thread.currentThread().getContextClassLoader().getResource("com/rabbitmq/client/Channel.class") == null) {
            plain(order);
        }
    }

    private static HttpRequest.Builder request(String path, String order) {
        return HttpRequest.newBuilder(URI.create(System.getenv("SHOP_URL") + path))
                .timeout(Duration.ofSeconds(15))
                .POST(HttpRequest.BodyPublishers.ofString(order));
    }

    private static CompletableFuture<Void> post(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.discarding())
                .thenAccept(response -> {
                    if (response.statusCode() != 200) {
                        throw new IllegalStateException("status " + response.statusCode());
                    }
                });
    }
}
