package example;

import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.DeliverCallback;

/** Charges each order on a classic queue. */
public final class AutoAckFixed {
    public static void main(String[] args) throws Exception {
        var factory = new ConnectionFactory();
        factory.setUri(Env.require("AMQP_URL"));
        var connection = factory.newConnection();
        try {
            var channel = connection.createChannel();
            var orders = new Orders(channel);
            channel.basicQos(10);
            // FIX: ack after the charge; until then, a crash puts the order back on the queue.
            boolean autoAck = false;
            DeliverCallback onOrder = (tag, delivery) -> {
                orders.process(delivery);
                channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
            };
            channel.basicConsume("orders", autoAck, onOrder, tag -> System.exit(1));
        } catch (Exception e) {
            // An open connection would keep a process that consumes nothing alive.
            connection.abort();
            throw e;
        }
    }
}
