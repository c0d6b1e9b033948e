package example;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The payment provider, which drops a charge whose Idempotency-Key it has already seen. */
@Component
class Payments {
    private final URI charges;

    Payments(@Value("${PAYMENTS_URL}") String url) {
        charges = URI.create(url + "/charges");
    }

    void charge(Order order) throws IOException {
        byte[] body = JsonMapper.shared().writeValueAsBytes(order);
        var http = (HttpURLConnection) charges.toURL().openConnection();
        try {
            http.setRequestMethod("POST");
            http.setRequestProperty("Content-Type", "application/json");
            http.setRequestProperty("Idempotency-Key", order.orderId());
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
