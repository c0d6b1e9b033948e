package dev.ackcheck.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.MessageProperties;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Handlers that write to Postgres and publish, with their own copies of libraries that the loop has too. */
final class StoringHandlers {
    static void publishIfNew(String order) throws Exception {
        if (store(order, "nothing")) {
            publish(order, MessageProperties.BASIC);
        }
    }

    static void publishAlways(String order) throws Exception {
        store(order, "nothing");
        publish(order, MessageProperties.PERSISTENT_BASIC);
    }

    static void countChanges(String change) throws SQLException, IOException {
        store(idIn(change), "update set n = totals.n + 1");
    }

    static void copyChanges(String change) throws SQLException, IOException {
        store(idIn(change), "update set n = 1");
    }

    private static String idIn(String change) throws IOException {
        return new ObjectMapper().readTree(change).at("/after/id").asText();
    }

    private static boolean store(String id, String onConflict) throws SQLException {
        try (Connection database = OrderHandlers.database();
                PreparedStatement insert = database.prepareStatement(
                        "insert into totals values (?, 1) on conflict (id) do " + onConflict)) {
            insert.setString(1, id);
            return insert.executeUpdate() == 1;
        }
    }

    private static void publish(String order, AMQP.BasicProperties properties) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("SPRING_RABBITMQ_ADDRESSES"));
        try (var connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();
            channel.basicPublish("", "shipped", properties, order.getBytes(UTF_8));
            channel.waitForConfirmsOrDie();
        }
    }
}
