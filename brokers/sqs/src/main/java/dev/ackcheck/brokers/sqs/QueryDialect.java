package dev.ackcheck.brokers.sqs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The protocol of older SDKs: a form in the request, and XML in the answer. */
final class QueryDialect implements Dialect {
    private static final Set<String> API_VERSIONS = Set.of("", "2012-11-05", "2011-10-01");
    private static final Pattern ENTRY_FIELD = Pattern.compile("\\w+BatchRequestEntry\\.(\\d+)\\.(.+)");

    @Override
    public Optional<Call> read(Http<HttpRequest> request) {
        Fields fields = new Fields(form(request));
        if (fields.get("Action").isEmpty() || !API_VERSIONS.contains(fields.get("Version"))) {
            return Optional.empty();
        }
        Map<String, Map<String, String>> entries = new TreeMap<>();
        fields.values().forEach((name, value) -> {
            Matcher field = ENTRY_FIELD.matcher(name);
            if (field.matches()) {
                entries.computeIfAbsent(field.group(1), number -> new HashMap<>())
                        .put(field.group(2), value);
            }
        });
        // As on the server, a queue in the path goes before one in the form.
        String inPath = Loopback.queueName(new QueryStringDecoder(request.head().uri()).path());
        return Optional.of(new Call(
                request,
                this,
                fields.get("Action"),
                inPath.isEmpty() ? Loopback.queueName(fields.get("QueueUrl")) : inPath,
                fields,
                entries.values().stream().map(Fields::new).toList()));
    }

    private static Map<String, String> form(Http<HttpRequest> request) {
        Map<String, String> form = new LinkedHashMap<>();
        Stream.of(new QueryStringDecoder(request.head().uri()), new QueryStringDecoder(request.text(), false))
                .forEach(part ->
                        part.parameters().forEach((name, values) -> form.put(name, values.get(values.size() - 1))));
        return form;
    }

    /** The server lets the body override a parameter in the URL. */
    @Override
    public byte[] withoutWait(Call receive) {
        Map<String, String> form = form(receive.http());
        form.put("WaitTimeSeconds", "0");
        return form.entrySet().stream()
                .map(field ->
                        URLEncoder.encode(field.getKey(), UTF_8) + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(joining("&"))
                .getBytes(UTF_8);
    }

    @Override
    public List<Fields> items(Call call, byte[] answer, Listing listing) throws IOException {
        return Xml.elements(
                answer,
                switch (listing) {
                    case MESSAGES -> "Message";
                    case SUCCESSFUL -> call.action() + "ResultEntry";
                    case FAILED -> "BatchResultErrorEntry";
                });
    }

    @Override
    public String messageId(byte[] answer) throws IOException {
        return Xml.elements(answer, "SendMessageResult").get(0).get("MessageId");
    }

    @Override
    public byte[] deleted(Call call, List<String> successfulIds, List<Fields> failed) throws IOException {
        List<Xml.Element> entries = new ArrayList<>();
        successfulIds.forEach(id -> entries.add(Xml.Element.of("DeleteMessageBatchResultEntry", Map.of("Id", id))));
        failed.forEach(failure -> entries.add(Xml.Element.of("BatchResultErrorEntry", failure.values())));
        Xml.Element metadata = Xml.Element.of(
                "ResponseMetadata", Map.of("RequestId", UUID.randomUUID().toString()));
        return Xml.write(new Xml.Element(
                call.action() + "Response",
                "",
                call.isBatch()
                        ? List.of(new Xml.Element("DeleteMessageBatchResult", "", entries), metadata)
                        : List.of(metadata)));
    }

    @Override
    public String contentType() {
        return "text/xml";
    }
}
