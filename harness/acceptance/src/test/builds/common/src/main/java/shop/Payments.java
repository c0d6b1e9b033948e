package shop;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

final class Payments {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Payments() {}

    static void charge(String order) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(System.getenv("PAYMENTS_URL") + "/charges"))
                .POST(HttpRequest.BodyPublishers.ofString(order));
        if (Boolean.getBoolean("keyed")) {
            request.header("Idempotency-Key", order);
        }
        if (HTTP.send(request.build(), HttpResponse.BodyHandlers.discarding()).statusCode() >= 300) {
            throw new IOException("The charge was refused.");
        }
    }
}
