package shop;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;

@SpringBootApplication
public class Worker {
    public static void main(String[] args) {
        SpringApplication.run(Worker.class, args);
    }

    @KafkaListener(topics = "orders", groupId = "billing", properties = "auto.offset.reset=earliest")
    void onOrder(String order) throws Exception {
        Payments.charge(order);
    }
}
