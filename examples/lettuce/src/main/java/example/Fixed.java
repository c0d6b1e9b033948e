package example;

/** The fixed twin of all three cases. */
public final class Fixed {
    public static void main(String[] args) {
        var payments = new Payments();
        var orders = new Orders();
        while (true) {
            // FIX: claim what a dead consumer left pending.
            for (var entry : orders.claimOrReadNew()) {
                // FIX: the key comes from the order, and an order that keeps failing is dead-lettered.
                orders.process(entry, order -> payments.charge(order, order.id()));
            }
        }
    }
}
