package dev.ackcheck.stores.mysql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.runtime.relay.Conversation;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Backends;
import dev.ackcheck.stores.spi.Exchanges;
import dev.ackcheck.stores.spi.SqlWire;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One connection to MySQL. What a client pipelines waits for the server's answer, so the tap always knows its transaction. */
final class MySqlConversation implements Conversation {
    private static final int QUIT = 0x01;
    private static final int INIT_DB = 0x02;
    private static final int QUERY = 0x03;
    private static final int FIELD_LIST = 0x04;
    private static final int STATISTICS = 0x09;
    private static final int CHANGE_USER = 0x11;
    private static final int BINLOG_DUMP = 0x12;
    private static final int PREPARE = 0x16;
    private static final int EXECUTE = 0x17;
    private static final int LONG_DATA = 0x18;
    private static final int CLOSE = 0x19;
    private static final int SET_OPTION = 0x1b;
    private static final int FETCH = 0x1c;
    private static final int BINLOG_DUMP_GTID = 0x1e;
    private static final int RESET_CONNECTION = 0x1f;
    /** MariaDB's id for the statement that was prepared last. */
    private static final int LATEST = -1;

    private record Prepared(List<Sql> statements, Parameters parameters) {}

    private record Awaited(Reply reply, Consumer<Reply> then) {}

    private final Link link;
    private final Account trial;
    private final Backends backends;
    private final Handshake handshake;
    private final Exchanges exchanges;
    private final Session session;
    private final Map<Integer, Prepared> prepared = new HashMap<>();
    private @Nullable Awaited awaited;

    MySqlConversation(Link link, Wire wire, SqlWire sql, Account trial, Backends backends) {
        this.link = link;
        this.trial = trial;
        this.backends = backends;
        handshake = new Handshake(link, wire, trial);
        exchanges = new Exchanges(link, wire, sql, this::interrupt);
        session = new Session(link.instance());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // If it fails, the outcome stays unknown, and that spoils the trial.
    private void interrupt() {
        CompletableFuture.runAsync(() -> trial.script("kill query " + handshake.thread()));
    }

    @Override
    public long frameLength(ByteBuf bytes, boolean fromClient) {
        return Packets.frameLength(bytes);
    }

    @Override
    public void fromClient(byte[] frame) {
        if (handshake.over()) {
            exchanges.submit(() -> request(frame));
        } else {
            handshake.fromClient(frame);
        }
    }

    @Override
    public void fromBroker(byte[] frame) {
        Awaited current = awaited;
        if (!handshake.over()) {
            handshake.fromServer(frame);
            backends.started(handshake.thread(), link.instance());
        } else if (current == null) {
            link.toClient().send(frame);
        } else if (current.reply().add(frame)) {
            awaited = null;
            current.then().accept(current.reply());
        }
    }

    @Override
    public boolean clientLeft() {
        exchanges.clientLeft();
        return false;
    }

    private Exchanges.Request request(byte[] frame) {
        ByteBuf in = Packets.payload(frame);
        int command = in.readUnsignedByte();
        return switch (command) {
            case QUERY -> query(frame, in);
            case PREPARE -> prepare(frame, in.toString(UTF_8));
            case EXECUTE ->
                Optional.ofNullable(prepared.get(in.readIntLE()))
                        .map(known -> running(
                                frame,
                                session.runs(
                                        known.statements(), known.parameters().read(in, handshake.queryAttributes()))))
                        .orElseGet(() -> relaying(frame, Reply.Form.RESULTS));
            case LONG_DATA -> {
                Optional.ofNullable(prepared.get(in.readIntLE()))
                        .ifPresent(known -> known.parameters().sendAhead(in));
                yield unanswered(frame);
            }
            case CLOSE -> {
                prepared.remove(in.readIntLE());
                yield unanswered(frame);
            }
            case QUIT -> unanswered(frame);
            case INIT_DB -> relaying(command(INIT_DB, trial.database()), Reply.Form.RESULTS);
            case CHANGE_USER, RESET_CONNECTION -> running(command(RESET_CONNECTION, ""), List.of());
            case FIELD_LIST, FETCH -> relaying(frame, Reply.Form.LIST);
            case STATISTICS, SET_OPTION -> relaying(frame, Reply.Form.SINGLE);
            case BINLOG_DUMP, BINLOG_DUMP_GTID ->
                throw new IllegalArgumentException("changes can be captured only from postgres");
            default -> relaying(frame, Reply.Form.RESULTS);
        };
    }

    private Exchanges.Request query(byte[] frame, ByteBuf in) {
        if (handshake.queryAttributes()) {
            Parameters.skipAttributes(in);
        }
        String text = in.toString(UTF_8);
        List<Sql> statements = Sql.split(text);
        byte[] sent = statements.size() == 1 && statements.get(0).kind() == Sql.Kind.USE
                ? command(INIT_DB, trial.database())
                : Sql.withOwnLocks(text).map(this::query).orElse(frame);
        return running(sent, session.runs(statements, List.of()));
    }

    private byte[] query(String text) {
        return command(QUERY, (handshake.queryAttributes() ? "\0\1" : "") + text);
    }

    private static byte[] command(int code, String argument) {
        return Packets.of(0, Unpooled.buffer().writeByte(code).writeBytes(argument.getBytes(UTF_8)));
    }

    private Exchanges.Request prepare(byte[] frame, String text) {
        byte[] sent = Sql.withOwnLocks(text).map(own -> command(PREPARE, own)).orElse(frame);
        return Exchanges.Request.plain(() -> send(sent, Reply.Form.PREPARED, reply -> {
            prepared.remove(LATEST);
            if (reply.error() == 0) {
                Prepared made = new Prepared(Sql.split(text), new Parameters(reply.parameters()));
                prepared.putAll(Map.of(reply.statement(), made, LATEST, made));
            }
            exchanges.answered(reply.bytes());
        }));
    }

    private Exchanges.Request running(byte[] frame, List<Session.Run> runs) {
        if (runs.stream().anyMatch(run -> run.sql().kind() == Sql.Kind.TWO_PHASE)) {
            throw new IllegalArgumentException("the tap cannot follow a two-phase commit");
        }
        return new Exchanges.Request(
                Session.statements(runs),
                session.commits(runs),
                () -> send(frame, Reply.Form.RESULTS, reply -> end(reply.bytes(), session.answered(runs, reply))),
                () -> fail(runs));
    }

    /** A statement that fails leaves its transaction open, and a commit that fails does not. */
    private void fail(List<Session.Run> runs) {
        byte[] error = Packets.error("Ackcheck failed this on purpose");
        if (exchanges.committing()) {
            send(query("rollback"), Reply.Form.RESULTS, reply -> end(error, session.rolledBack(runs)));
        } else {
            exchanges.answered(error);
        }
    }

    private void end(byte[] reply, Optional<Session.End> end) {
        exchanges.answered(
                reply,
                end.map(Session.End::transaction),
                end.filter(Session.End::committed).isPresent());
    }

    private Exchanges.Request relaying(byte[] frame, Reply.Form form) {
        return Exchanges.Request.plain(() -> send(frame, form, reply -> exchanges.answered(reply.bytes())));
    }

    private Exchanges.Request unanswered(byte[] frame) {
        return Exchanges.Request.plain(() -> {
            link.toBroker().send(frame);
            exchanges.answered(new byte[0]);
        });
    }

    private void send(byte[] frame, Reply.Form form, Consumer<Reply> then) {
        awaited = new Awaited(new Reply(form), then);
        link.toBroker().send(frame);
    }
}
