package dev.ackcheck.brokers.redis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.Bounded;
import dev.ackcheck.oracles.history.Setup.Measure;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import io.lettuce.core.protocol.CommandType;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows the driver's entries by their ids, since a stamp field could break a strict consumer. */
final class Entries {
    private static final Pattern ENTRY_ID = Pattern.compile("\\d{13,}-\\d+");

    private final Wire wire;
    private final RedisDriver driver;
    private final String source;
    private final long maxLength;
    private final Map<String, Stamp> sent = new HashMap<>();

    Entries(Wire wire, RedisDriver driver, String source, long maxLength) {
        this.maxLength = maxLength;
        this.wire = wire;
        this.driver = driver;
        this.source = source;
    }

    String source() {
        return source;
    }

    /** The producer's MAXLEN, which the topology gives. */
    Stream<Setup> bound() {
        return maxLength == 0
                ? Stream.empty()
                : Stream.of(new Bounded("MAXLEN " + maxLength, Measure.MESSAGES, maxLength, false));
    }

    /** The lock makes the tap wait for the ids, which a delivery can overtake. Returns false if the server is out of memory. */
    synchronized boolean send(List<Outgoing> messages) {
        List<String> ids = driver.add(
                source, maxLength, messages.stream().map(Entries::fieldsOf).toList());
        for (int i = 0; i < ids.size(); i++) {
            sent.put(ids.get(i), messages.get(i).stamp());
        }
        return ids.size() == messages.size();
    }

    private static Map<String, String> fieldsOf(Outgoing message) {
        Map<String, ByteBuffer> given = message.fields().isEmpty() ? Map.of("body", message.body()) : message.fields();
        Map<String, String> fields = new LinkedHashMap<>();
        given.forEach((name, value) ->
                fields.put(Bytes.of(name), ISO_8859_1.decode(value.duplicate()).toString()));
        return fields;
    }

    /** An entry's longest value is taken for its body. */
    List<Arrival> in(String stream) {
        return driver.redis().call(CommandType.XRANGE, stream, "-", "+").items().stream()
                .map(entry -> {
                    Map<String, String> fields = entry.at(1).fields();
                    return new Arrival(
                            entry.at(0).text(),
                            Collections.max(fields.values(), Comparator.comparingInt(String::length)),
                            fields);
                })
                .toList();
    }

    synchronized List<Stamp> identify(String stream, String id, Resp fields) {
        Stamp stamp = stream.equals(source) ? sent.get(id) : null;
        return stamp == null ? namedIn(fields.texts()) : List.of(stamp);
    }

    /** For what the target wrote: the messages that it quotes, or whose entry ids it gives. */
    synchronized List<Stamp> namedIn(List<String> words) {
        int name = words.lastIndexOf("body");
        String body = name >= 0 && name + 1 < words.size() ? words.get(name + 1) : "";
        String all = String.join(" ", words);
        Stream<Stamp> referred = ENTRY_ID.matcher(all)
                .results()
                .flatMap(id -> Stream.ofNullable(sent.get(id.group())))
                .map(stamp -> new Stamp(stamp.message(), 0));
        return Stream.concat(
                        wire.messagesIn((body.isEmpty() ? all : body).getBytes(ISO_8859_1), all).stream(), referred)
                .distinct()
                .toList();
    }
}
