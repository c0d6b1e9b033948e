package example;

import java.util.UUID;

/** Charges each delivery under a key of its own. */
public final class DuplicateBroken {
    public static void main(String[] args) {
        var payments = new Payments();
        // BUG: a redelivery gets a new key, so the provider charges again.
        new Orders().consume(order -> payments.charge(order, UUID.randomUUID().toString()));
    }
}
