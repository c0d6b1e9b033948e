package example;

import java.io.IOException;

/** Acks each order, whatever became of its charge. */
public final class PoisonBroken {
    public static void main(String[] args) {
        var payments = new Payments();
        var orders = new Orders();
        while (true) {
            for (var entry : orders.claimOrReadNew()) {
                try {
                    var order = Orders.orderIn(entry);
                    payments.charge(order, order.id());
                } catch (IOException e) {
                    System.err.println("could not charge an order");
                }
                // BUG: an order that failed is acked too, and nothing keeps it.
                orders.ack(entry);
            }
        }
    }
}
