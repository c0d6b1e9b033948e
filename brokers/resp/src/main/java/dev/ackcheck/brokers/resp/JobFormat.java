package dev.ackcheck.brokers.resp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a job library keeps jobs in Redis lists. Keys and stored jobs have one char per byte. */
public interface JobFormat {
    ObjectMapper JSON = new ObjectMapper();

    /**
     * One job, as it was stored.
     *
     * @param identity the same for every delivery of one publish
     * @param stamp the header that Ackcheck's own jobs bear
     * @param arguments as JSON, one char per byte
     * @param fields what else it says of itself
     */
    record Stored(String identity, @Nullable String stamp, String arguments, Map<String, String> fields) {
        public List<Stamp> stamps(Wire wire) {
            return wire.identify(stamp, arguments.getBytes(ISO_8859_1), () -> String.join(" ", fields.values()));
        }
    }

    String keyOf(String queue);

    /** The queue that a list belongs to. */
    String queueOf(String key);

    String write(Outgoing message, String queue);

    /** Nothing for what is no job. */
    Optional<Stored> read(String text);

    /** Whether the library keeps this key for itself, with no job in it. */
    boolean isBookkeeping(String key);

    /** A body that is not JSON becomes one text, since a job's producer always writes JSON. */
    static JsonNode argumentsOf(Outgoing message) {
        JsonNode json = parse(new String(message.bytes(), ISO_8859_1));
        return json.isMissingNode() ? new TextNode(new String(message.bytes(), UTF_8)) : json;
    }

    static JsonNode parse(String bytes) {
        try {
            return JSON.reader()
                    .with(com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(Bytes.text(bytes));
        } catch (JsonProcessingException notJson) {
            return MissingNode.getInstance();
        }
    }

    static Map<String, String> fieldsOf(JsonNode object) {
        Map<String, String> fields = new LinkedHashMap<>();
        object.forEachEntry(
                (name, value) -> fields.put(name, Bytes.of(value.isValueNode() ? value.asText() : value.toString())));
        fields.remove(Stamp.HEADER);
        return fields;
    }
}
