package dev.ackcheck.runtime.resp;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.relay.Conversation;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.HoldPoint;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Step;
import dev.ackcheck.runtime.spi.Wire;
import io.netty.buffer.ByteBuf;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Pairs one connection's commands with their replies, through pipelines and transactions. */
public final class RedisConversation implements Conversation {
    /** A command that awaits its reply, and what takes effect with it: itself, nothing if queued, or a transaction. */
    private record Request(Command command, List<Command> executes, Optional<Step> step) {}

    private final Link link;
    private final Wire wire;
    private final Interpreter interpreter;
    private final KnownCommands known;
    private final DataCommands data;
    private final Replies outbox;
    private final FrameReader commands = new FrameReader();
    private final FrameReader replies = new FrameReader();
    private final Deque<Request> awaiting = new ArrayDeque<>();
    private @Nullable List<Command> transaction;
    private Mode mode = Mode.FRESH;
    private boolean greeted;
    private boolean leaving;

    public RedisConversation(Link link, Wire wire, Interpreter interpreter, KnownCommands known) {
        this.link = link;
        this.wire = wire;
        this.interpreter = interpreter;
        this.known = known;
        data = new DataCommands(wire, interpreter, known);
        outbox = new Replies(link, wire);
    }

    @Override
    public long frameLength(ByteBuf bytes, boolean fromClient) {
        if (fromClient && bytes.getByte(bytes.readerIndex()) != '*') {
            throw new IllegalArgumentException("a command is not a RESP array");
        }
        return (fromClient ? commands : replies).length(bytes);
    }

    @Override
    public void found(byte[] frame, boolean fromClient) {
        (fromClient ? commands : replies).found(frame);
    }

    @Override
    public void fromClient(byte[] frame) {
        Command command = new Command(commands.take(frame).texts());
        if (interpreter.notesConnections()) {
            noteClient(command);
        }
        mode = mode.after(command);
        interpreter.blindSpot(command, mode).ifPresent(reason -> wire.saw(new Spoiled(Cause.TAP_FAILED, reason)));
        if (command.words().isEmpty()) {
            link.toBroker().send(frame);
            return;
        }
        List<Command> executes = executedBy(command);
        List<Command> running = executes.stream().filter(known::runs).toList();
        running.forEach(data::noteScans);
        Request request = new Request(command, executes, data.stepOf(command, running));
        List<Stamp> acked = executes.stream().flatMap(interpreter::ackedBy).toList();
        List<Hold> holds = new ArrayList<>();
        running.forEach(part -> interpreter.publishing(part).ifPresent(holds::add));
        request.step().flatMap(step -> wire.stepArrived(link.instance(), step)).ifPresent(holds::add);
        link.toBroker()
                .passUnless(
                        wire.holds().covering(HoldPoint.ACK, acked.stream()).or(holds.stream()::findFirst),
                        () -> acked.forEach(stamp -> wire.saw(new AckWithheld(link.instance(), stamp.message()))),
                        () -> passOn(request, frame));
    }

    private void noteClient(Command command) {
        if (!greeted) {
            greeted = true;
            wire.saw(new Connected(link.instance(), "a Redis client"));
        }
        if (command.word(2).equalsIgnoreCase("LIB-NAME") && command.name().equals("CLIENT")) {
            wire.saw(new Connected(link.instance(), command.word(3)));
        }
    }

    private void passOn(Request request, byte[] frame) {
        request.executes().forEach(known::passed);
        request.executes().forEach(interpreter::passed);
        if (!mode.unpaired()) {
            awaiting.add(request);
            if (awaiting.size() == 1) {
                request.executes().forEach(interpreter::running);
            }
        }
        link.toBroker().send(frame);
    }

    private List<Command> executedBy(Command command) {
        List<Command> queued = transaction;
        if (queued == null) {
            transaction = command.name().equals("MULTI") ? new ArrayList<>() : null;
            return List.of(command);
        }
        switch (command.name()) {
            case "EXEC" -> {
                transaction = null;
                return queued;
            }
            case "DISCARD", "RESET" -> transaction = null;
            case "MULTI", "WATCH" -> {} // The server refuses these without queueing them.
            default -> queued.add(command);
        }
        return List.of();
    }

    @Override
    public void fromBroker(byte[] frame) {
        Resp reply = replies.take(frame);
        boolean push = frame[0] == '>';
        if (push || (awaiting.isEmpty() && (mode.unpaired() || frame[0] == '-'))) {
            outbox.pass(frame, List.of());
            return;
        }
        Request request = awaiting.remove();

        boolean aborted =
                request.command().name().equals("EXEC") && reply.items().isEmpty();
        if (!reply.error() && !aborted && link.clientConnected()) {
            request.step()
                    .flatMap(step -> wire.stepApplied(link.instance(), step))
                    .ifPresent(outbox::keepUntil);
        }
        outbox.pass(frame, answered(request, reply));
        if (leaving && nothingDue()) {
            link.close();
        } else if (!awaiting.isEmpty()) {
            awaiting.element().executes().forEach(interpreter::running);
        }
    }

    private List<Handover> answered(Request request, Resp reply) {
        // An aborted transaction is answered with a null or an error, and has no items.
        List<Resp> replies = request.command().name().equals("EXEC") ? reply.items() : List.of(reply);
        List<Handover> deliveries = new ArrayList<>();
        for (int i = 0; i < Math.min(replies.size(), request.executes().size()); i++) {
            deliveries.addAll(interpreter.answered(request.executes().get(i), replies.get(i)));
        }
        return deliveries;
    }

    /** Waits for the replies to what was passed on, so that the last acks are seen to apply. */
    @Override
    public boolean clientLeft() {
        leaving = true;
        outbox.clientLeft();
        return outbox.deliveryHeld() || nothingDue();
    }

    private boolean nothingDue() {
        return awaiting.isEmpty() || awaiting.element().command().mayBlock();
    }
}
