package example;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;

/** The payment provider, which drops a charge whose Idempotency-Key it has already seen. */
final class Payments {
    private final URI charges = URI.create(Env.require("PAYMENTS_URL") + "/charges");

    void charge(Order order, String idempotencyKey) throws IOException {
        byte[] body = order.toJson();
        var http = (HttpURLConnection) charges.toURL().openConnection();
        try {
            http.setRequestMethod("POST");
            http.setRequestProperty("Content-Type", "application/json");
            http.setRequestProperty("Idempotency-Key", idempotencyKey);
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
