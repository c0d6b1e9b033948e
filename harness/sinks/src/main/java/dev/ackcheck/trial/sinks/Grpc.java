package dev.ackcheck.trial.sinks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What gRPC adds to HTTP/2, for unary calls. */
final class Grpc {
    static final String PUSHBACK = "grpc-retry-pushback-ms";

    private static final String CONTENT_TYPE = "application/grpc";
    private static final String STATUS = "grpc-status";
    private static final int UNKNOWN = 2;
    private static final Map<Integer, Integer> CODES =
            Map.of(400, 3, 401, 16, 403, 7, 404, 12, 409, 6, 422, 9, 429, 8, 500, 13, 503, 14, 504, 4);
    private static final Pattern TIMEOUT = Pattern.compile("(\\d{1,8})([HMSmun])");
    private static final Map<String, TimeUnit> UNITS = Map.of(
            "H",
            TimeUnit.HOURS,
            "M",
            TimeUnit.MINUTES,
            "S",
            TimeUnit.SECONDS,
            "m",
            TimeUnit.MILLISECONDS,
            "u",
            TimeUnit.MICROSECONDS,
            "n",
            TimeUnit.NANOSECONDS);

    private Grpc() {}

    /** Not gRPC-Web, which has no trailers. */
    static boolean carries(Payload call) {
        String type = call.valueAt("Content-Type");
        return type.startsWith(CONTENT_TYPE) && !type.startsWith(CONTENT_TYPE + "-web");
    }

    static @Nullable Long timeoutMillis(Payload call) {
        Matcher timeout = TIMEOUT.matcher(call.valueAt("grpc-timeout"));
        return timeout.matches()
                ? requireNonNull(UNITS.get(timeout.group(2))).toMillis(Long.parseLong(timeout.group(1)))
                : null;
    }

    /** An error has headers alone, since a client retries no call that has begun to answer. */
    static FullHttpResponse response(Answer answer) {
        FullHttpResponse response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.OK);
        response.headers().set(HttpHeaderNames.CONTENT_TYPE, CONTENT_TYPE);
        answer.headers().forEach(response.headers()::set);
        if (answer.status() / 100 == 2) {
            // The default body stands for the empty message, which is valid for every type.
            byte[] message = (answer.body().equals("{}") ? "" : answer.body()).getBytes(ISO_8859_1);
            response.content().writeBoolean(false).writeInt(message.length).writeBytes(message);
            response.trailingHeaders().setInt(STATUS, 0);
        } else {
            response.headers().setInt(STATUS, CODES.getOrDefault(answer.status(), UNKNOWN));
        }
        return response;
    }
}
