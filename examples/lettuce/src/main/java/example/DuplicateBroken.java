package example;

import java.util.UUID;

/** Charges each delivery under a key of its own. */
public final class DuplicateBroken {
    public static void main(String[] args) {
        var payments = new Payments();
        var orders = new Orders();
        while (true) {
            for (var entry : orders.claimOrReadNew()) {
                // BUG: a claimed entry gets a new key, so the provider charges again.
                orders.process(
                        entry, order -> payments.charge(order, UUID.randomUUID().toString()));
            }
        }
    }
}
