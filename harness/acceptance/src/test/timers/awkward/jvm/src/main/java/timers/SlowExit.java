package timers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.Delivery;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Lives for 8 s after SIGTERM, for a load balancer's sake. Only with "cancel" does it stop taking orders meanwhile. */
public final class SlowExit {
    private static final int WORKERS = 4;

    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("BROKER_URL"));
        Connection connection = factory.newConnection();
        Channel channel = connection.createChannel();
        channel.queueDeclare("orders", true, false, false, null);
        channel.basicQos(WORKERS);
        ExecutorService workers = Executors.newFixedThreadPool(WORKERS);
        String tag = channel.basicConsume(
                "orders", false, (consumer, order) -> workers.submit(() -> bill(channel, order)), consumer -> {});
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                if (args[0].equals("cancel")) {
                    channel.basicCancel(tag);
                }
                Thread.sleep(8000);
            } catch (Exception e) {
                e.printStackTrace();
            }
        }));
    }

    private static Void bill(Channel channel, Delivery order) throws Exception {
        long tag = order.getEnvelope().getDeliveryTag();
        try {
            Payments.charge(new String(order.getBody(), UTF_8));
        } catch (IOException e) {
            channel.basicReject(tag, true);
            return null;
        }
        // Stands for rendering the receipt.
        Thread.sleep(100);
        channel.basicAck(tag, false);
        return null;
    }
}
