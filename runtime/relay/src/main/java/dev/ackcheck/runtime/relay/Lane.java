package dev.ackcheck.runtime.relay;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.spi.Hold;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One direction of a link. Frames go through in order, so one that is held keeps the rest waiting. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close shows as the channel's end.
public final class Lane {
    private static final long FRAME_LIMIT = 128L << 20;

    private final Link link;
    private final boolean fromClient;
    private final Deque<byte[]> waiting = new ArrayDeque<>();
    private @Nullable Channel from;
    private @Nullable Channel to;
    private @Nullable Hold heldBy;
    private boolean finished;

    Lane(Link link, boolean fromClient) {
        this.link = link;
        this.fromClient = fromClient;
    }

    void join(Channel source, Channel sink) {
        from = source;
        to = sink;
    }

    public void send(byte[] frame) {
        if (!finished) {
            requireNonNull(to).writeAndFlush(Unpooled.wrappedBuffer(frame));
        }
    }

    /** Runs {@code passOn} now; or, under a hold, runs {@code whenHeld} and leaves the rest for its release. */
    public void passUnless(Optional<Hold> hold, Runnable whenHeld, Runnable passOn) {
        if (hold.isEmpty()) {
            passOn.run();
            return;
        }
        Hold current = hold.get();
        heldBy = current;
        whenHeld.run();
        current.onRelease(() -> requireNonNull(from).eventLoop().execute(() -> {
            if (current.equals(heldBy)) {
                heldBy = null;
                passOn.run();
                drain();
            }
        }));
    }

    public void passUnless(Optional<Hold> hold, Runnable passOn) {
        passUnless(hold, () -> {}, passOn);
    }

    void dropHeld() {
        heldBy = null;
        waiting.clear();
    }

    void finish() {
        if (!finished) {
            finished = true;
            dropHeld();
            requireNonNull(to).writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
        }
    }

    private void drain() {
        try {
            while (heldBy == null && !waiting.isEmpty()) {
                if (fromClient) {
                    link.conversation().fromClient(waiting.remove());
                } else {
                    link.conversation().fromBroker(waiting.remove());
                }
            }
        } catch (IOException | RuntimeException e) {
            link.fail(e);
        }
    }

    ChannelHandler reader() {
        return new Reader();
    }

    private final class Reader extends ByteToMessageDecoder {
        @Override
        protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> unused) {
            long length = finished || (fromClient && link.takesForTls(bytes))
                    ? -1
                    : link.conversation().frameLength(bytes, fromClient);
            if (length > FRAME_LIMIT) {
                link.fail(new IOException("a frame of " + length + " bytes is past the limit of " + FRAME_LIMIT));
            } else if (length > 0 && bytes.readableBytes() >= length) {
                byte[] frame = new byte[(int) length];
                bytes.readBytes(frame);
                link.conversation().found(frame, fromClient);
                waiting.add(frame);
                drain();
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) throws Exception {
            super.channelInactive(context);
            if (fromClient) {
                link.clientLeft();
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            // A reset is how a killed peer looks.
            if (!(cause instanceof IOException)) {
                link.fail(cause);
            }
            context.close();
        }
    }
}
