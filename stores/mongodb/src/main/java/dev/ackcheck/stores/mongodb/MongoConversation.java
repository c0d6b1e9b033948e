package dev.ackcheck.stores.mongodb;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.relay.Conversation;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Exchanges;
import dev.ackcheck.stores.spi.SqlWire;
import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.stores.spi.Transaction;
import io.netty.buffer.ByteBuf;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.jspecify.annotations.Nullable;

/** One connection to MongoDB. A write outside a transaction is its own commit. */
final class MongoConversation implements Conversation {
    private static final int WRITE_CONFLICT = 112;
    private static final BsonDocument FAILURE =
            BsonDocument.parse("{ok: 0, code: 8, codeName: 'UnknownError', errmsg: 'Ackcheck failed this on purpose'}");

    private final Link link;
    private final Redirection redirection;
    private final Sessions sessions;
    private final Exchanges exchanges;
    private @Nullable Consumer<byte[]> awaited;

    MongoConversation(Link link, Wire wire, SqlWire sql, Redirection redirection, Sessions sessions) {
        this.link = link;
        this.redirection = redirection;
        this.sessions = sessions;
        exchanges = new Exchanges(link, wire, sql, () -> {});
    }

    @Override
    public long frameLength(ByteBuf bytes, boolean fromClient) {
        return bytes.readableBytes() < Integer.BYTES
                ? -1
                : Math.max(Integer.BYTES, bytes.getUnsignedIntLE(bytes.readerIndex()));
    }

    @Override
    public void fromClient(byte[] frame) {
        exchanges.submit(() -> request(new Message(frame)));
    }

    @Override
    public void fromBroker(byte[] frame) {
        Consumer<byte[]> then = requireNonNull(awaited, "a reply that fits no request");
        awaited = null;
        then.accept(frame);
    }

    @Override
    public boolean clientLeft() {
        exchanges.clientLeft();
        return false;
    }

    private Exchanges.Request request(Message request) {
        Optional<Statement> statement = Commands.statementOf(request, link.instance());
        redirection.redirect(request, statement.map(Statement::writes).orElse(Set.of()));
        Optional<Sessions.Open> open = sessions.of(request.body(), link.instance());
        if (statement.isPresent()) {
            return open.map(transaction -> within(transaction, request, statement.get()))
                    .orElseGet(() -> alone(request, statement.get()));
        }
        if (open.isPresent() && request.command().matches("(commit|abort)transaction")) {
            return ending(open.get(), request);
        }
        return Exchanges.Request.plain(() -> send(request, reply -> {
            if (Redirection.greets(request)) {
                redirection.introduce(reply.body());
            }
            answer(request, reply.bytes(), Optional.empty(), false);
        }));
    }

    private Exchanges.Request alone(Message request, Statement statement) {
        Sessions.Open own = new Sessions.Open(link.instance());
        own.all.add(statement);
        if (!request.awaitsReply()) {
            // Its outcome must be known, though its client will not hear it.
            request.body().remove("writeConcern");
        }
        return new Exchanges.Request(
                List.of(statement),
                own.written(),
                () -> send(request, reply -> {
                    note(own, statement, reply.body());
                    answer(request, reply.bytes(), own.written(), Commands.applied(reply.body()));
                }),
                () -> answer(
                        request, request.answer(FAILURE), own.written().filter(any -> exchanges.committing()), false));
    }

    private Exchanges.Request within(Sessions.Open open, Message request, Statement statement) {
        return new Exchanges.Request(
                List.of(statement),
                Optional.empty(),
                () -> send(request, reply -> {
                    open.all.add(statement);
                    note(open, statement, reply.body());
                    exchanges.answered(reply.bytes());
                }),
                () -> {
                    open.doomed = true;
                    exchanges.answered(request.answer(FAILURE));
                });
    }

    private void note(Sessions.Open open, Statement statement, BsonDocument reply) {
        if (statement.mayWrite() && Commands.changed(reply)) {
            open.changed.add(statement);
        }
        if (Commands.number(reply, "code") == WRITE_CONFLICT) {
            sessions.conflict();
        }
    }

    private Exchanges.Request ending(Sessions.Open open, Message request) {
        boolean commits = request.command().startsWith("commit");
        Optional<Transaction> written = open.written().filter(any -> commits && !open.doomed);
        Runnable fail = () -> {
            BsonDocument rest = request.body().clone();
            rest.remove(rest.getFirstKey());
            request.body().clear();
            request.body().append("abortTransaction", new BsonInt32(1)).putAll(rest);
            send(request, reply -> {
                sessions.end(request.body());
                exchanges.answered(request.answer(FAILURE), written, false);
            });
        };
        Runnable pass = () -> send(request, reply -> {
            sessions.end(request.body());
            exchanges.answered(reply.bytes(), written, Commands.applied(reply.body()));
        });
        return new Exchanges.Request(List.of(), written, commits && open.doomed ? fail : pass, fail);
    }

    private void answer(Message request, byte[] reply, Optional<Transaction> ended, boolean committed) {
        exchanges.answered(request.awaitsReply() ? reply : new byte[0], ended, committed);
    }

    private void send(Message request, Consumer<Message> then) {
        awaited = frame -> then.accept(new Message(frame));
        link.toBroker().send(request.bytes());
    }
}
