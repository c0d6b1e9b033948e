package dev.ackcheck.brokers.sqs;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.relay.Link;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The HTTP of one link, on which one call at a time is under way. */
final class Exchange {
    final HttpEnd<HttpRequest> client;
    final HttpEnd<HttpResponse> broker;

    private final Link link;
    private @Nullable Call current;
    private boolean withBroker;

    Exchange(Link link) {
        this.link = link;
        client = new HttpEnd<>(HttpRequest.class, new HttpServerCodec(), link.toClient()::send);
        broker = new HttpEnd<>(HttpResponse.class, new HttpClientCodec(), link.toBroker()::send);
        link.onClose(() -> {
            client.close();
            broker.close();
        });
    }

    void begin(Call call) throws IOException {
        if (current != null) {
            throw new IOException("it pipelines its requests");
        }
        current = call;
    }

    /** Whether the server has a request that it has not answered. */
    boolean withBroker() {
        return withBroker;
    }

    /** Host goes through, since the server builds queue URLs from it. The connection stays open for a repeat. */
    void forward(byte[] body) {
        HttpRequest head = requireNonNull(current).http().head();
        HttpHeaders headers = head.headers().copy();
        if (current.dialect() instanceof QueryDialect) {
            headers.set(HttpHeaderNames.CONTENT_TYPE, "application/x-www-form-urlencoded; charset=utf-8");
        }
        withBroker = true;
        broker.write(
                new DefaultFullHttpRequest(
                        HttpVersion.HTTP_1_1, HttpMethod.POST, head.uri(), Unpooled.wrappedBuffer(body)),
                headers,
                true);
    }

    /** The call that the server has just answered. */
    Call answered() {
        withBroker = false;
        return requireNonNull(current);
    }

    void reply(Http<HttpResponse> answer) {
        reply(answer.head().status(), answer.head().headers(), answer.body());
    }

    void replySuccess(byte[] body) {
        reply(
                HttpResponseStatus.OK,
                new DefaultHttpHeaders()
                        .set(
                                HttpHeaderNames.CONTENT_TYPE,
                                requireNonNull(current).dialect().contentType()),
                body);
    }

    private void reply(HttpResponseStatus status, HttpHeaders headers, byte[] body) {
        HttpRequest request = requireNonNull(current).http().head();
        boolean keepAlive = HttpUtil.isKeepAlive(request);
        current = null;
        client.write(
                new DefaultFullHttpResponse(request.protocolVersion(), status, Unpooled.wrappedBuffer(body)),
                headers,
                keepAlive);
        if (!keepAlive) {
            link.close();
        }
    }
}
