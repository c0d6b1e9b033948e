package dev.ackcheck.trial.sinks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.trial.journal.Journal;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http2.Http2Exception;
import io.netty.handler.codec.http2.Http2FrameStreamException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** One HTTP/1.1 connection or HTTP/2 stream. Its calls are answered in order, so one that is held keeps the rest waiting. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the channel's end.
final class Exchange extends SimpleChannelInboundHandler<FullHttpRequest> {
    private final HttpEffects effects;
    private final Journal journal;
    private final Channel connection;
    private final int instance;
    private final Deque<Call> waiting = new ArrayDeque<>();
    private Outcome.@Nullable Wait held;

    Exchange(HttpEffects effects, Journal journal, Channel connection, int instance) {
        this.effects = effects;
        this.journal = journal;
        this.connection = connection;
        this.instance = instance;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        if (request.decoderResult().isSuccess()) {
            waiting.add(new Call(
                    instance,
                    request.method().name(),
                    request.uri(),
                    new Payload(request.headers(), request.content().toString(ISO_8859_1))));
            serve(context);
        } else {
            // A caller that dies in mid-request has applied nothing either.
            context.close();
        }
    }

    private void serve(ChannelHandlerContext context) {
        while (held == null && !waiting.isEmpty()) {
            Call call = waiting.remove();
            carryOut(context, call, effects.arrive(call));
        }
    }

    private void carryOut(ChannelHandlerContext context, Call call, Outcome outcome) {
        if (outcome instanceof Answer answer) {
            context.writeAndFlush(Grpc.carries(call.payload()) ? Grpc.response(answer) : response(answer));
        } else if (outcome instanceof Outcome.Wait wait) {
            held = wait;
            wait.hold().onRelease(() -> context.executor().execute(() -> resume(context, call, wait)));
        } else {
            waiting.clear();
            if (outcome == Outcome.Cut.RESET) {
                connection.config().setOption(ChannelOption.SO_LINGER, 0);
            }
            // From the head of the pipeline, so that HTTP/2 says no goodbye.
            connection.pipeline().firstContext().close();
        }
    }

    private void resume(ChannelHandlerContext context, Call call, Outcome.Wait wait) {
        if (connection.isActive() && context.channel().isActive()) {
            held = null;
            carryOut(context, call, wait.then().get());
            serve(context);
        }
    }

    private static FullHttpResponse response(Answer answer) {
        FullHttpResponse response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                HttpResponseStatus.valueOf(answer.status()),
                Unpooled.copiedBuffer(answer.body(), ISO_8859_1));
        response.headers().set(HttpHeaderNames.CONTENT_TYPE, "application/json");
        answer.headers().forEach(response.headers()::set);
        HttpUtil.setContentLength(response, response.content().readableBytes());
        return response;
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (held != null) {
            held.abandoned().run();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        boolean callersDoing = cause instanceof IOException
                || cause.getCause() instanceof IOException
                || cause instanceof Http2Exception
                || cause instanceof Http2FrameStreamException;
        if (!callersDoing && context.channel().isActive()) {
            journal.add(new Spoiled(
                    Cause.TAP_FAILED,
                    "The HTTP stand-in could not serve a call (" + cause + "). Check the effects and stubs."));
        }
        context.close();
    }
}
