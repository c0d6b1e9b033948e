package timers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.net.InetSocketAddress;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/** Commits an order and then publishes it. Its one read of the table is a check of the schema, as an ORM makes. */
public final class SaveThenSend {
    public static void main(String[] args) throws Exception {
        try (Connection database = connect();
                Statement check = database.createStatement()) {
            check.execute("select * from orders where 1=0");
        }
        Producer<String, String> producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", System.getenv("BROKER_ADDRESS")),
                new StringSerializer(),
                new StringSerializer());
        int port = Integer.parseInt(System.getenv("PORT"));
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", port), 0);
        server.createContext("/orders", exchange -> {
            try (exchange) {
                String id = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                exchange.sendResponseHeaders(place(producer, id), -1);
            }
        });
        server.start();
    }

    private static int place(Producer<String, String> producer, String id) {
        try (Connection database = connect();
                PreparedStatement insert = database.prepareStatement("insert into orders values (?)")) {
            insert.setString(1, id);
            insert.executeUpdate();
            producer.send(new ProducerRecord<>("orders", id, id)).get();
            return 201;
        } catch (SQLException | ExecutionException | InterruptedException e) {
            e.printStackTrace();
            return 500;
        }
    }

    private static Connection connect() throws SQLException {
        return DriverManager.getConnection(
                System.getenv("JDBC_URL"), System.getenv("JDBC_USER"), System.getenv("JDBC_PASSWORD"));
    }
}
