package example;

import io.nats.client.Nats;
import io.nats.client.Options;
import io.nats.client.api.ConsumerConfiguration;
import java.io.IOException;

/** A durable push consumer, on the client's own thread. */
final class Billing {
    private Billing() {}

    static void start(Options options) throws Exception {
        var payments = new Payments();
        var connection = Nats.connect(options);
        var consumer = ConsumerConfiguration.builder().durable("billing").maxDeliver(Orders.ATTEMPTS);
        connection
                .jetStream()
                .subscribe(
                        "orders.created",
                        connection.createDispatcher(),
                        message -> {
                            try {
                                var order = Order.parse(message.getData());
                                payments.charge(order, order.id());
                                message.ack();
                            } catch (IOException e) {
                                message.nak();
                            }
                        },
                        false,
                        consumer.buildPushSubscribeOptions());
    }
}
