package example;

import io.nats.client.Message;
import io.nats.client.Nats;
import io.nats.client.api.AckPolicy;
import io.nats.client.api.ConsumerConfiguration;
import java.time.Duration;
import java.util.function.Consumer;

/** The durable consumer that every twin reads. */
final class Orders {
    static final int ATTEMPTS = 3;
    static final int UNLIMITED = -1;

    private Orders() {}

    static void consume(int maxDeliver, Consumer<Message> handler) throws Exception {
        var connection = Nats.connect(Env.require("NATS_URL"));
        try {
            var subscription = connection
                    .jetStream()
                    .subscribe(
                            "orders.created",
                            ConsumerConfiguration.builder()
                                    .durable("billing")
                                    .ackPolicy(AckPolicy.Explicit)
                                    .maxDeliver(maxDeliver)
                                    .buildPullSubscribeOptions());
            while (true) {
                subscription.fetch(1, Duration.ofSeconds(5)).forEach(handler);
            }
        } finally {
            // An open connection would keep a process that consumes nothing alive.
            connection.close();
        }
    }
}
