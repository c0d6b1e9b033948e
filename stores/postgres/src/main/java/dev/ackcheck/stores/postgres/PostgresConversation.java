package dev.ackcheck.stores.postgres;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.relay.Conversation;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Backends;
import dev.ackcheck.stores.spi.SqlWire;
import io.netty.buffer.ByteBuf;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * One connection to Postgres. What a client pipelines behind a Sync or a Query waits for the server's answer, so the tap
 * always knows which transaction a request belongs to.
 */
final class PostgresConversation implements Conversation {
    /** Less than the time that a link outlives its client. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private enum Phase {
        STARTING,
        SQL,
        /** A cancel request, or replication. */
        RELAYING
    }

    private final Link link;
    private final Wire wire;
    private final Backends backends;
    private final String database;
    private final String password;
    private final Outbox outbox;
    private final Replies replies;
    private final Checkpoint checkpoint;
    private final Requests requests;
    private final Deque<byte[]> waiting = new ArrayDeque<>();
    private Phase phase = Phase.STARTING;
    private int backend;
    private boolean abandoned;
    private boolean closed;

    PostgresConversation(Link link, Wire wire, SqlWire sql, Backends backends, String database, String password) {
        this.database = database;
        this.password = password;
        this.link = link;
        this.wire = wire;
        this.backends = backends;
        Portals portals = new Portals();
        outbox = new Outbox(link);
        replies = new Replies(link.instance(), sql, outbox, portals);
        checkpoint = new Checkpoint(link, sql, replies, this::advance);
        requests = new Requests(link, replies, portals, checkpoint);
        link.onClose(this::linkClosed);
    }

    @Override
    public long frameLength(ByteBuf bytes, boolean fromClient) {
        int typeBytes = fromClient && phase == Phase.STARTING ? 0 : 1;
        if (bytes.readableBytes() < typeBytes + Integer.BYTES) {
            return -1;
        }
        long length = bytes.getUnsignedInt(bytes.readerIndex() + typeBytes);
        if (length < Integer.BYTES) {
            throw new IllegalArgumentException("a Postgres message cannot have a length of " + length);
        }
        return typeBytes + length;
    }

    @Override
    public void fromClient(byte[] frame) {
        if (phase == Phase.STARTING) {
            start(frame);
        } else if (phase == Phase.RELAYING || frame[0] == 'p') {
            link.toBroker().send(frame);
        } else if (!abandoned) {
            waiting.add(frame);
            advance();
        }
    }

    private void start(byte[] frame) {
        Startup startup = Startup.read(frame);
        if (startup.asksForEncryption()) {
            link.toClient().send(new byte[] {(byte) (startup.asksForTls() && link.offerTls() ? 'S' : 'N')});
            return;
        }
        phase = startup.cancels() || startup.replicates() ? Phase.RELAYING : Phase.SQL;
        link.toBroker().send(startup.cancels() ? frame : startup.redirected(Endpoint.USER, database));
    }

    @Override
    public void fromBroker(byte[] frame) {
        // A target may have other credentials fixed in its code. Another user of the machine must know the password.
        if (Frames.asksForPassword(frame) && wire.isOwnUser(link.clientPort())) {
            link.toBroker().send(Frames.of('p', password + "\0"));
            return;
        }
        if (frame[0] == 'K') {
            backend = Frames.body(frame).getInt();
            backends.started(backend, link.instance());
        }
        if (phase != Phase.SQL) {
            link.toClient().send(frame);
            return;
        }
        replies.read(frame);
        if (frame[0] == 'Z') {
            requests.serverIsReady();
        }
        if (outbox.cut()) {
            waiting.clear();
            abandon();
        }
        advance();
    }

    @Override
    public boolean clientLeft() {
        if (phase != Phase.SQL) {
            return true;
        }
        abandon();
        advance();
        return false;
    }

    /** What the client sent and no gate held still runs, as it would with no tap. */
    private void abandon() {
        if (abandoned || closed) {
            return;
        }
        abandoned = true;
        link.after(PATIENCE, () -> {
            if (!closed) {
                // The backend's last words tell the outcome of a commit that is stuck behind a lock.
                backends.terminateSoon(backend);
            }
        });
    }

    private void advance() {
        while (!closed && !checkpoint.holding() && !replies.busy() && !waiting.isEmpty()) {
            requests.read(waiting.remove());
        }
        if (!abandoned || closed) {
            return;
        }
        if (checkpoint.holding()) {
            waiting.clear();
            checkpoint.discardHeld();
        }
        if (waiting.isEmpty() && (!replies.commitInFlight() || replies.copying())) {
            link.close();
        } else if (!replies.busy()) {
            link.toBroker().send(Frames.flush());
        }
    }

    private void linkClosed() {
        closed = true;
        if (backends.dropped()) {
            return;
        }
        try {
            checkpoint.discardHeld();
            if (replies.commitInFlight() && !replies.copying()) {
                spoil("Postgres did not say whether a commit succeeded before its connection ended");
            } else {
                replies.connectionEnded();
            }
        } catch (RuntimeException e) {
            spoil("The end of a connection to Postgres could not be recorded (" + e + ")");
        }
    }

    private void spoil(String cause) {
        wire.saw(new Spoiled(Cause.TAP_FAILED, cause + ". Run again."));
    }
}
