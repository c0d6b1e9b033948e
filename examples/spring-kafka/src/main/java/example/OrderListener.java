package example;

import java.io.IOException;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;

@Component
class OrderListener {
    private final Payments payments;

    OrderListener(Payments payments) {
        this.payments = payments;
    }

    @KafkaListener(topics = "orders", groupId = "billing")
    void onOrder(Order order) throws IOException {
        payments.charge(order);
    }
}
