package dev.ackcheck.brokers.sqs;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.relay.Conversation;
import dev.ackcheck.runtime.relay.Link;
import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.util.List;

/** One HTTP connection of the target. */
final class SqsConversation implements Conversation {
    private final Link link;
    private final Traffic traffic;
    private final Exchange exchange;
    private final Polls polls;
    private final Changes changes;

    SqsConversation(Link link, Traffic traffic) {
        this.link = link;
        this.traffic = traffic;
        exchange = new Exchange(link);
        polls = new Polls(link, traffic, exchange);
        changes = new Changes(link, traffic, exchange);
    }

    /** The HTTP codec finds the boundaries. */
    @Override
    public long frameLength(ByteBuf bytes, boolean fromClient) {
        return bytes.readableBytes();
    }

    @Override
    public void fromClient(byte[] bytes) throws IOException {
        for (Http<HttpRequest> request : exchange.client.read(bytes)) {
            Call call = Call.of(request).orElse(null);
            if (call == null) {
                refuseStranger(request);
                return;
            }
            traffic.tellOnce(
                    new Connected(link.instance(), request.header("User-Agent").split(" ", 2)[0]));
            exchange.begin(call);
            if (call.action().equals("ReceiveMessage")) {
                polls.begin(call);
            } else {
                changes.forward(call);
            }
        }
    }

    private void refuseStranger(Http<HttpRequest> request) {
        traffic.wire.saw(new Spoiled(
                Cause.TAP_FAILED,
                "The target sent the SQS tap a request that is not for SQS (%s %s). If it calls another AWS service, set AWS_ENDPOINT_URL to ${http.url} under env."
                        .formatted(
                                request.head().method(),
                                new QueryStringDecoder(request.head().uri()).rawPath())));
        link.close();
    }

    @Override
    public void fromBroker(byte[] bytes) throws IOException {
        for (Http<HttpResponse> answer : exchange.broker.read(bytes)) {
            Call call = exchange.answered();
            if (!answer.head().status().equals(HttpResponseStatus.OK)) {
                polls.answered();
                failed(call, answer);
            } else if (call.action().equals("ReceiveMessage")) {
                polls.received(call, answer);
            } else {
                changes.done(call, answer);
            }
            if (!link.clientConnected()) {
                link.close();
            }
        }
    }

    private void failed(Call call, Http<HttpResponse> answer) throws IOException {
        if (call.action().equals("DeleteMessage") && changes.isOldHandle(call.fields(), answer.text())) {
            exchange.replySuccess(call.dialect().deleted(call, List.of(), List.of()));
            return;
        }
        traffic.tellOnce(new Refused(
                link.instance(),
                call.action() + " " + call.queue() + ": " + answer.text().replaceAll("\\s+", " ")));
        exchange.reply(answer);
    }

    /** Only the answer tells what a dead client's last call did. */
    @Override
    public boolean clientLeft() {
        return !exchange.withBroker();
    }
}
