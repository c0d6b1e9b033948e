package dev.ackcheck.brokers.bullmq;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.resp.Resp;

/** A job's hash. An id can be used again once its job is removed, so the timestamp is part of what tells it apart. */
record StoredJob(Queue queue, String id, String timestamp, String name, String data) {
    private static final ObjectMapper JSON = new ObjectMapper();

    static StoredJob of(Queue queue, String id, Resp hash) {
        return new StoredJob(
                queue,
                id,
                hash.field("timestamp").orElse(""),
                hash.field("name").orElse(""),
                hash.field("data").orElse(""));
    }

    static String identity(Queue queue, String id, String timestamp) {
        return queue.key(id) + "@" + timestamp;
    }

    String identity() {
        return identity(queue, id, timestamp);
    }

    /** Its data; of a JSON string, the text inside, which is how a body that is not JSON travels. */
    String body() {
        try {
            return data.startsWith("\"")
                    ? Bytes.of(JSON.readTree(Bytes.text(data)).asText())
                    : data;
        } catch (JsonProcessingException notJson) {
            return data;
        }
    }
}
