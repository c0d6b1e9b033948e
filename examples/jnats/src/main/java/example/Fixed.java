package example;

import java.io.IOException;

/** The fixed twin of all three cases. */
public final class Fixed {
    public static void main(String[] args) throws Exception {
        var payments = new Payments();
        // FIX: after a few attempts the server gives up, keeps the order and publishes an advisory.
        Orders.consume(Orders.ATTEMPTS, message -> {
            try {
                var order = Order.parse(message.getData());
                // FIX: the key comes from the order, so the provider drops a repeat.
                payments.charge(order, order.id());
                // FIX: ack after the charge; until then, a crash leaves the order to be redelivered.
                message.ack();
            } catch (IOException e) {
                message.nak();
            }
        });
    }
}
