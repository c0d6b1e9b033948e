package dev.ackcheck.brokers.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** A client of either dialect that never waits for an answer to a receive or a delete, and that can drop its sockets. */
final class SqsSocketClient implements Client {
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Received(String body, String handle) {}

    private final int port;
    private final boolean json;
    private final String queue;
    private final List<Received> received = new ArrayList<>();
    private final List<Socket> sockets = new ArrayList<>();
    private @Nullable Socket polling;

    SqsSocketClient(int port, boolean json, String queue) {
        this.port = port;
        this.json = json;
        this.queue = queue;
    }

    @Override
    public List<String> poll() {
        if (polling == null) {
            polling =
                    call("ReceiveMessage", queue, Map.of("MaxNumberOfMessages", 10, "WaitTimeSeconds", 20), List.of());
        } else if (hasAnswer(polling)) {
            String answer = answer(polling);
            received.addAll(Unchecked.get(() -> json ? fromJson(answer) : fromXml(answer)));
            polling = null;
        }
        return received.stream().map(Received::body).toList();
    }

    private static boolean hasAnswer(Socket socket) {
        return !socket.isClosed() && Unchecked.get(() -> socket.getInputStream().available()) > 0;
    }

    private static List<Received> fromJson(String answer) throws IOException {
        return JSON.readTree(answer)
                .path("Messages")
                .valueStream()
                .map(message -> new Received(
                        message.path("Body").asText(),
                        message.path("ReceiptHandle").asText()))
                .toList();
    }

    private static List<Received> fromXml(String answer) throws Exception {
        Document document = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(answer.getBytes(UTF_8)));
        NodeList bodies = document.getElementsByTagName("Body");
        NodeList handles = document.getElementsByTagName("ReceiptHandle");
        return IntStream.range(0, bodies.getLength())
                .mapToObj(i -> new Received(
                        bodies.item(i).getTextContent(), handles.item(i).getTextContent()))
                .toList();
    }

    String handle(int index) {
        return received.get(index).handle();
    }

    @Override
    public void ackAll() {
        deleteBatch(received.stream().map(Received::handle).toList());
    }

    Socket deleteBatch(List<String> handles) {
        return call(
                "DeleteMessageBatch",
                queue,
                Map.of(),
                IntStream.range(0, handles.size())
                        .mapToObj(i -> Map.of("Id", "e" + i, "ReceiptHandle", handles.get(i)))
                        .toList());
    }

    String askBatch(String action, String destination, List<Map<String, String>> entries) {
        return answer(call(action, destination, Map.of(), entries));
    }

    String ask(String action, Map<String, Object> fields) {
        return answer(call(action, queue, fields, List.of()));
    }

    @Override
    public void publish(String destination, String body) {
        answer(call("SendMessage", destination, Map.of("MessageBody", body), List.of()));
    }

    @Override
    public void crash() {
        sockets.forEach(socket -> Unchecked.run(socket::close));
    }

    static String answer(Socket socket) {
        byte[] response = Unchecked.get(() -> socket.getInputStream().readAllBytes());
        return new String(response, UTF_8).split("\r\n\r\n", 2)[1];
    }

    private Socket call(
            String action, String destination, Map<String, Object> given, List<Map<String, String>> entries) {
        Map<String, Object> fields = new HashMap<>(given);
        fields.put("QueueUrl", "http://127.0.0.1:" + port + "/000000000000/" + destination);
        String type = json ? "x-amz-json-1.0\r\nX-Amz-Target: AmazonSQS." + action : "x-www-form-urlencoded";
        String body = json ? asJson(fields, entries) : asForm(action, fields, entries);
        return Unchecked.get(() -> {
            Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
            sockets.add(socket);
            socket.setSoTimeout(25_000);
            socket.getOutputStream()
                    .write(
                            "POST / HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nConnection: close\r\nContent-Type: application/%s\r\nContent-Length: %d\r\n\r\n%s"
                                    .formatted(port, type, body.length(), body)
                                    .getBytes(UTF_8));
            return socket;
        });
    }

    private static String asJson(Map<String, Object> fields, List<Map<String, String>> entries) {
        fields.put("Entries", entries);
        return JSON.valueToTree(fields).toString().replaceAll("(VisibilityTimeout\":)\"(\\d+)\"", "$1$2");
    }

    private static String asForm(String action, Map<String, Object> fields, List<Map<String, String>> entries) {
        fields.put("Action", action);
        for (int i = 0; i < entries.size(); i++) {
            String prefix = action + "RequestEntry." + (i + 1) + ".";
            entries.get(i).forEach((name, value) -> fields.put(prefix + name, value));
        }
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "="
                        + URLEncoder.encode(field.getValue().toString(), UTF_8))
                .collect(joining("&"));
    }
}
