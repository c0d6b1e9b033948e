package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code http}, and the requests and responses that effects share with it. */
final class HttpReader {
    private static final List<String> METHODS =
            List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "QUERY", "*");
    private static final Pattern REQUEST = Pattern.compile("(\\S+)\\s+(/\\S*)");
    private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Pattern CONTROL_CHARACTER = Pattern.compile("[\\p{Cntrl}&&[^\\t]]");
    private static final String HEADER_NAME_RULE = "Use a header's name alone, as in Idempotency-Key";

    private HttpReader() {}

    static Target.Http read(Section http, Target.Broker broker, Set<String> effects) {
        http.known();
        return new Target.Http(
                http.optional("listen").map(port -> listen(port, broker)).orElse(null),
                http.list("stubs", stub -> stub(stub, effects)));
    }

    static RequestPattern request(Value value) {
        Matcher request = REQUEST.matcher(value.text().strip());
        if (!request.matches()) {
            throw value.invalid("Write a method and a path with no host, as in POST /charges");
        }
        String method = request.group(1).toUpperCase(Locale.ROOT);
        if (!METHODS.contains(method)) {
            throw value.error(
                    "has the unknown method " + quoted(request.group(1)), Wording.suggestion(method, METHODS));
        }
        return new RequestPattern(
                method,
                new TextPattern(
                        Placeholders.MESSAGE.template(value, request.group(2)).text()));
    }

    static Response response(Section response, int maxStatus) {
        response.atMostOneOf("body", "body-base64");
        return new Response(
                response.optional("status")
                        .map(status -> status.integer(200, maxStatus))
                        .orElse(200),
                headers(response.section("headers")),
                response.optional("body")
                        .map(MessageReader::textBody)
                        .or(() -> response.optional("body-base64").map(MessageReader::base64Body))
                        .orElse(new Template("{}")));
    }

    static Map<String, Template> headers(Section headers) {
        return headers.named(HEADER_NAME, HEADER_NAME_RULE).map(HttpReader::headerValue);
    }

    static String headerName(Value value) {
        String name = value.text().strip();
        if (!HEADER_NAME.matcher(name).matches()) {
            throw value.invalid(HEADER_NAME_RULE);
        }
        return name;
    }

    private static Template headerValue(Value value) {
        String text = value.text().strip();
        if (CONTROL_CHARACTER.matcher(text).find()) {
            throw value.invalid("Keep a header on one line, with no control characters");
        }
        return Placeholders.MESSAGE.template(value, text);
    }

    private static int listen(Value value, Target.Broker broker) {
        int port = value.port();
        if (Objects.equals(broker.listen(), port)) {
            throw value.error("and broker.listen are both " + port, "Give each its own port");
        }
        return port;
    }

    private static Target.Stub stub(Value value, Set<String> effects) {
        Section stub = value.section().known();
        return new Target.Stub(
                request(stub.required("request", "GET /customers/*")),
                response(stub, 599),
                stub.section("after")
                        .only(effects)
                        .map(later -> response(later.section().known(), 599)));
    }
}
