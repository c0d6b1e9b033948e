package dev.ackcheck.brokers.sqs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netty.handler.codec.http.HttpRequest;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The protocol of current SDKs: the action in a header, and JSON both ways. */
final class JsonDialect implements Dialect {
    static final JsonMapper JSON = new JsonMapper();
    private static final String SERVICE = "AmazonSQS.";

    @Override
    public Optional<Call> read(Http<HttpRequest> request) throws IOException {
        String target = request.header("X-Amz-Target");
        if (!target.startsWith(SERVICE)) {
            return Optional.empty();
        }
        JsonNode body = JSON.readTree(request.body());
        return Optional.of(new Call(
                request,
                this,
                target.substring(SERVICE.length()),
                Loopback.queueName(body.path("QueueUrl").asText()),
                fields(body),
                list(body.path("Entries"))));
    }

    @Override
    public byte[] withoutWait(Call receive) throws IOException {
        return JSON.writeValueAsBytes(
                JSON.readValue(receive.http().body(), ObjectNode.class).put("WaitTimeSeconds", 0));
    }

    @Override
    public List<Fields> items(Call call, byte[] answer, Listing listing) throws IOException {
        String name =
                switch (listing) {
                    case MESSAGES -> "Messages";
                    case SUCCESSFUL -> "Successful";
                    case FAILED -> "Failed";
                };
        return list(JSON.readTree(answer).path(name));
    }

    @Override
    public String messageId(byte[] answer) throws IOException {
        return JSON.readTree(answer).path("MessageId").asText();
    }

    @Override
    public byte[] deleted(Call call, List<String> successfulIds, List<Fields> failed) throws IOException {
        ObjectNode answer = JSON.createObjectNode();
        if (call.isBatch()) {
            var successes = answer.putArray("Successful");
            successfulIds.forEach(id -> successes.addObject().put("Id", id));
            var failures = answer.putArray("Failed");
            failed.forEach(failure -> failures.addObject()
                    .put("Id", failure.get("Id"))
                    .put("Code", failure.get("Code"))
                    .put("Message", failure.get("Message"))
                    .put("SenderFault", true));
        }
        return JSON.writeValueAsBytes(answer);
    }

    @Override
    public String contentType() {
        return "application/x-amz-json-1.0";
    }

    private static List<Fields> list(JsonNode array) {
        return array.valueStream().map(JsonDialect::fields).toList();
    }

    private static Fields fields(JsonNode object) {
        Map<String, String> values = new HashMap<>();
        object.forEachEntry((name, value) -> {
            if (!value.isNull()) {
                values.put(name, value.isValueNode() ? value.asText() : value.toString());
            }
        });
        return new Fields(values);
    }
}
