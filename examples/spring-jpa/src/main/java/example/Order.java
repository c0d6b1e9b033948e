package example;

import java.util.Objects;

public record Order(String orderId) {
    /** Fails while parsing, so that an order with no id is skipped and not retried for ever. */
    public Order {
        Objects.requireNonNull(orderId, "orderId");
    }
}
