package example;

import java.io.IOException;

/** Retries each order until it is charged. */
public final class PoisonBroken {
    public static void main(String[] args) throws Exception {
        var payments = new Payments();
        // BUG: with no MaxDeliver, an order that cannot succeed comes back at once, for ever.
        Orders.consume(Orders.UNLIMITED, message -> {
            try {
                var order = Order.parse(message.getData());
                payments.charge(order, order.id());
                message.ack();
            } catch (IOException e) {
                message.nak();
            }
        });
    }
}
