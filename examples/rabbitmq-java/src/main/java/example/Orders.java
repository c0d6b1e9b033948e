package example;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import java.io.IOException;
import java.util.Map;

/** Bounded retries and then a dead letter, so that one bad order cannot block the queue. */
final class Orders {
    private static final int ATTEMPTS = 3;

    private final Payments payments = new Payments();
    private final Channel channel;

    Orders(Channel channel) throws IOException {
        this.channel = channel;
        channel.queueDeclare("orders", true, false, false, Map.of("x-queue-type", "classic"));
        channel.queueDeclare("orders.dlq", true, false, false, Map.of());
        channel.confirmSelect();
    }

    /** Returns once the order is charged or dead-lettered, and so is safe to ack. */
    void process(Delivery delivery) throws IOException {
        for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
            try {
                payments.charge(Order.parse(delivery.getBody()));
                return;
            } catch (IOException e) {
                if (attempt == ATTEMPTS) {
                    deadLetter(delivery, e);
                }
            }
        }
    }

    private void deadLetter(Delivery delivery, IOException reason) throws IOException {
        var properties = delivery.getProperties()
                .builder()
                .deliveryMode(2)
                .headers(Map.of("reason", reason.toString(), "attempts", ATTEMPTS))
                .build();
        channel.basicPublish("", "orders.dlq", properties, delivery.getBody());
        try {
            channel.waitForConfirmsOrDie();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted while writing a dead letter", e);
        }
    }
}
