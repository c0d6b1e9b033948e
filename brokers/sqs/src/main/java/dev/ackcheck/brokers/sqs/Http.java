package dev.ackcheck.brokers.sqs;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.HttpMessage;

/** A whole request or response. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never written to.
record Http<H extends HttpMessage>(H head, byte[] body) {
    String text() {
        return new String(body, UTF_8);
    }

    String header(String name) {
        return head.headers().get(name, "");
    }
}
