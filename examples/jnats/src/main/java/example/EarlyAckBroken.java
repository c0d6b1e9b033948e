package example;

import java.io.IOException;

/** Acks each order, then charges it. */
public final class EarlyAckBroken {
    public static void main(String[] args) throws Exception {
        var payments = new Payments();
        Orders.consume(Orders.ATTEMPTS, message -> {
            // BUG: an acked order never comes back, so a crash during the charge loses it.
            message.ack();
            try {
                var order = Order.parse(message.getData());
                payments.charge(order, order.id());
            } catch (IOException e) {
                System.err.println("could not charge an order: " + e);
            }
        });
    }
}
