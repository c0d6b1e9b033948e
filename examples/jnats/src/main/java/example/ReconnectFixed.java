package example;

import io.nats.client.Options;
import java.time.Duration;

/** Consumes in the background, beside a main thread that stays up as a web server's would. */
public final class ReconnectFixed {
    public static void main(String[] args) throws Exception {
        var options = Options.builder().server(Env.require("NATS_URL")).reconnectWait(Duration.ofMillis(100));
        // FIX: the client tries for as long as the server is away.
        Billing.start(options.maxReconnects(-1).build());
        Thread.currentThread().join();
    }
}
