package dev.ackcheck.brokers.nats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.nats.client.support.JsonParser;
import io.nats.client.support.JsonValue;
import io.nats.client.support.JsonValueUtils;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The JSON with which a server and a client introduce themselves. */
final class Greetings {
    private Greetings() {}

    static String clientOf(Frame connect) throws IOException {
        JsonValue json = JsonParser.parse(connect.argument());
        return "NATS " + JsonValueUtils.readString(json, "lang", "client") + " "
                + JsonValueUtils.readString(json, "version", "");
    }

    /** Clients reconnect to the addresses in INFO, so it may name none but the tap's. */
    static byte[] namingOnly(int tapPort, boolean tls, Frame info) throws IOException {
        Map<String, JsonValue> fields = new HashMap<>(requireNonNull(JsonParser.parse(info.argument()).map));
        fields.keySet().removeAll(Set.of("connect_urls", "ws_connect_urls", "ip"));
        fields.put("host", new JsonValue("127.0.0.1"));
        fields.put("port", new JsonValue(tapPort));
        if (tls) {
            fields.put("tls_available", new JsonValue(true));
        }
        return ("INFO " + new JsonValue(fields).toJson() + "\r\n").getBytes(UTF_8);
    }
}
