package dev.ackcheck.selfcheck;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** The two handlers of the selfcheck. They need only the JDK. */
public final class Charges {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public void broken(String order) throws IOException, InterruptedException {
        send(charge(order));
    }

    /** The message is the order's id. */
    public void fixed(String order) throws IOException, InterruptedException {
        send(charge(order).header("Idempotency-Key", order));
    }

    private static HttpRequest.Builder charge(String order) {
        return HttpRequest.newBuilder(URI.create(System.getenv("PAYMENTS_URL") + "/charges"))
                .POST(HttpRequest.BodyPublishers.ofString(order));
    }

    private void send(HttpRequest.Builder charge) throws IOException, InterruptedException {
        int status = client.send(charge.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
        if (status != 200) {
            throw new IOException("The charge was answered with " + status);
        }
    }
}
