package example;

import java.io.IOException;
import java.util.UUID;

/** Charges each delivery under a key of its own. */
public final class DuplicateBroken {
    public static void main(String[] args) throws Exception {
        var payments = new Payments();
        Orders.consume(Orders.ATTEMPTS, message -> {
            try {
                // BUG: a redelivery gets a new key, so the provider charges again.
                payments.charge(
                        Order.parse(message.getData()), UUID.randomUUID().toString());
                message.ack();
            } catch (IOException e) {
                message.nak();
            }
        });
    }
}
