package example;

/** Charges each order under its own id. */
public final class DuplicateFixed {
    public static void main(String[] args) {
        var payments = new Payments();
        // FIX: the key comes from the order, so the provider drops a repeat.
        new Orders().consume(order -> payments.charge(order, order.id()));
    }
}
