package dev.ackcheck.stores.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.spi.Wire;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The part of Confluent's API that serializers use. Every schema is taken for compatible. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the channel's end.
final class Api extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int NO_SUBJECT = 40_401;
    private static final int NO_VERSION = 40_402;
    private static final int NO_SCHEMA = 40_403;
    private static final int INVALID_SCHEMA = 42_201;

    /** The first three digits of its code are the status. */
    private static final class Refusal extends RuntimeException {
        final int code;

        Refusal(int code, String message) {
            super(message, null, false, false);
            this.code = code;
        }
    }

    private record Request(String method, List<String> path, boolean serialized, String body) {}

    private final Catalog catalog;
    private final Wire wire;

    Api(Catalog catalog, Wire wire) {
        this.catalog = catalog;
        this.wire = wire;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest http) throws IOException {
        QueryStringDecoder uri = new QueryStringDecoder(http.uri());
        // Some registries have the API under a prefix.
        List<String> path = Stream.of(uri.rawPath().split("/+", 0))
                .map(QueryStringDecoder::decodeComponent)
                .dropWhile(segment -> !segment.matches("schemas|subjects|config|mode|compatibility|associations"))
                .toList();
        int status = 200;
        Object answer;
        try {
            answer = answer(new Request(
                    http.method().name(),
                    path,
                    List.of("serialized").equals(uri.parameters().get("format")),
                    http.content().toString(UTF_8)));
        } catch (Refusal refusal) {
            status = refusal.code / 100;
            answer = Map.of("error_code", refusal.code, "message", String.valueOf(refusal.getMessage()));
        }
        FullHttpResponse response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                HttpResponseStatus.valueOf(status),
                Unpooled.wrappedBuffer(JSON.writeValueAsBytes(answer)));
        response.headers().set(HttpHeaderNames.CONTENT_TYPE, "application/vnd.schemaregistry.v1+json");
        HttpUtil.setContentLength(response, response.content().readableBytes());
        context.writeAndFlush(response);
    }

    private Object answer(Request request) {
        List<String> path = request.path();
        String route = request.method() + " "
                + IntStream.range(0, path.size())
                        .mapToObj(at -> path.get(at)
                                        .matches("schemas|ids|types|subjects|versions|schema|config|mode|compatibility")
                                ? path.get(at)
                                : "*")
                        .collect(joining("/"));
        return switch (route) {
            case "GET " -> Map.of();
            case "GET subjects" -> catalog.subjects();
            case "GET schemas/types" -> List.of(Catalog.AVRO, Catalog.PROTOBUF);
            case "GET schemas/ids/*" -> described(withId(path.get(2)), request);
            case "GET schemas/ids/*/subjects" -> subjectsOf(withId(path.get(2))).toList();
            case "GET schemas/ids/*/versions" ->
                subjectsOf(withId(path.get(2)))
                        .map(subject -> version(subject, withId(path.get(2)), request))
                        .toList();
            case "GET subjects/*/versions" ->
                IntStream.rangeClosed(1, versionsOf(path.get(1)).size()).boxed().toList();
            case "GET subjects/*/versions/*" -> version(path.get(1), numbered(path.get(1), path.get(3)), request);
            case "POST subjects/*/versions", "POST subjects/*" ->
                version(path.get(1), register(path.get(1), request.body()), request);
            case "POST compatibility/subjects/*/versions", "POST compatibility/subjects/*/versions/*" ->
                Map.of("is_compatible", true);
            case "GET config", "GET config/*", "PUT config", "PUT config/*" ->
                Map.of("compatibilityLevel", "BACKWARD", "compatibility", "BACKWARD");
            case "GET mode", "GET mode/*" -> Map.of("mode", "READWRITE");
            default ->
                throw new Refusal(
                        40_400,
                        "Ackcheck's registry has schemas/ids, subjects, compatibility, config and mode, and not this");
        };
    }

    private Catalog.Schema withId(String id) {
        return catalog.withId(id.matches("\\d{1,9}") ? Integer.parseInt(id) : 0)
                .orElseThrow(() -> new Refusal(NO_SCHEMA, "Schema " + id + " not found"));
    }

    private Stream<String> subjectsOf(Catalog.Schema schema) {
        return catalog.subjects().stream()
                .filter(subject -> catalog.versionsOf(subject).contains(schema));
    }

    private List<Catalog.Schema> versionsOf(String subject) {
        List<Catalog.Schema> versions = catalog.versionsOf(subject);
        if (versions.isEmpty()) {
            throw new Refusal(
                    NO_SUBJECT, "Subject '" + subject + "' not found. Give its file under registry.subjects.");
        }
        return versions;
    }

    private Catalog.Schema numbered(String subject, String version) {
        List<Catalog.Schema> versions = versionsOf(subject);
        int number = version.matches("\\d{1,9}") ? Integer.parseInt(version) : versions.size();
        if (number < 1 || number > versions.size()) {
            throw new Refusal(NO_VERSION, "Version " + version + " not found.");
        }
        return versions.get(number - 1);
    }

    /** A lookup registers too, since in production the target's schemas are there already. */
    private Catalog.Schema register(String subject, String body) {
        try {
            JsonNode given = JSON.readTree(body);
            return catalog.register(
                    subject,
                    given.path("schemaType").asText(Catalog.AVRO),
                    given.path("schema").asText(),
                    given.path("references")
                            .valueStream()
                            .map(it -> new Catalog.Reference(
                                    it.path("name").asText(),
                                    it.path("subject").asText(),
                                    it.path("version").asInt()))
                            .toList());
        } catch (IOException | RuntimeException e) {
            wire.saw(new Spoiled(
                    Cause.TAP_FAILED,
                    "The registry cannot read the target's schema for " + subject + " (" + e.getMessage()
                            + "). Use Avro or Protobuf."));
            throw new Refusal(INVALID_SCHEMA, String.valueOf(e.getMessage()));
        }
    }

    private ObjectNode version(String subject, Catalog.Schema schema, Request request) {
        return described(schema, request)
                .put("subject", subject)
                .put("id", schema.id())
                .put("version", catalog.versionsOf(subject).indexOf(schema) + 1);
    }

    private static ObjectNode described(Catalog.Schema schema, Request request) {
        ObjectNode json = JSON.createObjectNode()
                .put("schema", request.serialized() ? schema.format().serialized() : schema.text());
        if (!schema.references().isEmpty()) {
            schema.references().forEach(it -> json.withArray("references")
                    .addObject()
                    .put("name", it.name())
                    .put("subject", it.subject())
                    .put("version", it.version()));
        }
        return schema.type().equals(Catalog.AVRO) ? json : json.put("schemaType", schema.type());
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
