package example;

/** Charges each new order. */
public final class StrandedBroken {
    public static void main(String[] args) {
        var payments = new Payments();
        var orders = new Orders();
        while (true) {
            // BUG: Redis never redelivers, so an order that was in hand at a crash stays pending for ever.
            for (var entry : orders.readNew()) {
                orders.process(entry, order -> payments.charge(order, order.id()));
            }
        }
    }
}
