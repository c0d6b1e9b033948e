package example;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.Map;

/** The payment provider, which drops a charge whose Idempotency-Key it has already seen. */
public final class Payments {
    private final URI charges = URI.create(Env.require("PAYMENTS_URL") + "/charges");

    public void charge(Order order) throws IOException {
        post(order.toJson(), Map.of());
    }

    public void charge(Order order, String idempotencyKey) throws IOException {
        post(order.toJson(), Map.of("Idempotency-Key", idempotencyKey));
    }

    private void post(byte[] body, Map<String, String> headers) throws IOException {
        var http = (HttpURLConnection) charges.toURL().openConnection();
        try {
            http.setRequestMethod("POST");
            http.setRequestProperty("Content-Type", "application/json");
            headers.forEach(http::setRequestProperty);
            http.setDoOutput(true);
            // Without a fixed length, the JDK silently sends a failed POST a second time.
            http.setFixedLengthStreamingMode(body.length);
            try (var out = http.getOutputStream()) {
                out.write(body);
            }
            if (http.getResponseCode() / 100 != 2) {
                throw new IOException("the charge failed with status " + http.getResponseCode());
            }
        } finally {
            http.disconnect();
        }
    }
}
