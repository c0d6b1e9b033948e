package example;

import io.nats.client.Options;
import java.time.Duration;

/** Consumes in the background, beside a main thread that stays up as a web server's would. */
public final class ReconnectBroken {
    public static void main(String[] args) throws Exception {
        var options = Options.builder().server(Env.require("NATS_URL")).reconnectWait(Duration.ofMillis(100));
        // BUG: the client gives up after a few attempts, and nothing notices.
        Billing.start(options.maxReconnects(3).build());
        Thread.currentThread().join();
    }
}
