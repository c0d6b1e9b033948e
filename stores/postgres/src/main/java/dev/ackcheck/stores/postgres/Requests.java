package dev.ackcheck.stores.postgres;

import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.stores.spi.Statement;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Passes the client's side of a connection on, and puts an error in the place of what is to fail. */
final class Requests {
    private static final String REASON = "Ackcheck failed this on purpose";
    private static final String RAISE = "DO $$BEGIN RAISE raise_exception USING MESSAGE = '" + REASON + "'; END$$";
    private static final AtomicLong SERIAL = new AtomicLong();

    private final Link link;
    private final Replies replies;
    private final Portals portals;
    private final Checkpoint checkpoint;
    // Bind takes locks and a snapshot, so it stays back with the Execute that it is for.
    private final List<Runnable> unsent = new ArrayList<>();
    private final List<byte[]> copyData = new ArrayList<>();
    /** A COPY that awaits its data, and the statements behind it. */
    private List<Run> fromCopy = List.of();

    private boolean copyIsSimple;

    Requests(Link link, Replies replies, Portals portals, Checkpoint checkpoint) {
        this.link = link;
        this.replies = replies;
        this.portals = portals;
        this.checkpoint = checkpoint;
    }

    void read(byte[] frame) {
        switch (frame[0]) {
            case 'P' -> defer(frame, new Expected.Parsed(portals.parse(frame), false));
            case 'B' -> {
                portals.bind(frame);
                defer(frame, new Expected.Bound(false));
            }
            case 'D' -> describe(frame);
            case 'C' -> unsent.add(() -> link.toBroker().send(frame));
            case 'E' -> execute(frame);
            case 'S' -> sync(frame);
            case 'Q' -> query(frame);
            case 'F' ->
                query(
                        frame,
                        "",
                        List.of(Sql.unknown(
                                "a call of function " + Frames.body(frame).getInt())));
            case 'd' -> copyData.add(frame);
            case 'c', 'f' -> endCopy(frame);
            case 'H', 'X', 'p' -> send(frame);
            default -> throw new IllegalArgumentException("Postgres has no request of type " + frame[0]);
        }
    }

    /** The server has answered all, so a COPY that has not begun never will. */
    void serverIsReady() {
        checkpoint.forget();
        fromCopy = List.of();
        copyData.clear();
    }

    private void describe(byte[] frame) {
        ByteBuffer body = Frames.body(frame);
        if (body.get() == 'S') {
            defer(frame, new Expected.Described(portals.describing(Frames.string(body))));
        } else {
            unsent.add(() -> link.toBroker().send(frame));
        }
    }

    private void execute(byte[] frame) {
        Portals.Portal portal = portals.execute(frame);
        if (portal.sql().isEmpty()) {
            send(frame);
            replies.expect(new Expected.Finished(false));
            return;
        }
        Run run = run(portal.sql().get(), portal.parameters());
        checkpoint.admit(List.of(run), false, failing -> {
            if (failing.isEmpty()) {
                send(frame);
                if (run.is(Sql.Kind.COPY_IN)) {
                    replies.expectCopy();
                    awaitCopy(List.of(run), false);
                }
            } else {
                if (run.is(Sql.Kind.COMMIT)) {
                    inject("ROLLBACK");
                    replies.expect(new Expected.Finished(true));
                }
                inject(RAISE);
            }
            replies.expect(new Expected.Completed(run, false));
        });
    }

    private void sync(byte[] frame) {
        if (replies.copying()) {
            // The server ignores a Sync that comes during a COPY.
            send(frame);
            return;
        }
        checkpoint.admitSync(failing -> {
            if (failing) {
                inject(RAISE);
            }
            send(frame);
            replies.expectReady();
        });
    }

    private void query(byte[] frame) {
        String text = Frames.string(Frames.body(frame));
        List<Sql> parts = Sql.split(text);
        if (parts.isEmpty()) {
            checkpoint.admitSync(failing -> {
                send(failing ? Frames.query(RAISE) : frame);
                replies.expect(new Expected.Finished(false));
                replies.expectReady();
            });
        } else {
            query(frame, text, parts);
        }
    }

    private void query(byte[] frame, String text, List<Sql> parts) {
        List<Run> runs = parts.stream().map(sql -> run(sql, List.of())).toList();
        checkpoint.admit(runs, true, failing -> {
            send(failing.map(run -> failingAt(run, text)).orElse(frame));
            List<Run> sent =
                    failing.map(run -> runs.subList(0, runs.indexOf(run) + 1)).orElse(runs);
            for (Run run : sent) {
                boolean last = run.equals(sent.get(sent.size() - 1));
                if (last && failing.isPresent() && run.is(Sql.Kind.COMMIT)) {
                    replies.expect(new Expected.Finished(true));
                }
                replies.expect(new Expected.Completed(run, last));
            }
            replies.expectReady();
            awaitCopy(failing.isEmpty() ? runs : List.of(), true);
        });
    }

    /** A COMMIT that fails leaves no transaction open, and clients count on that. */
    private static byte[] failingAt(Run run, String text) {
        return Frames.query(
                text.substring(0, run.sql().start()) + (run.is(Sql.Kind.COMMIT) ? "ROLLBACK; " : "") + RAISE);
    }

    private void awaitCopy(List<Run> runs, boolean simple) {
        fromCopy = runs.stream().dropWhile(run -> !run.is(Sql.Kind.COPY_IN)).toList();
        copyIsSimple = simple;
    }

    private void endCopy(byte[] frame) {
        List<Run> runs = fromCopy;
        List<byte[]> data = List.copyOf(copyData);
        fromCopy = List.of();
        copyData.clear();
        Checkpoint.Decision decision = failing -> {
            data.forEach(this::send);
            send(failing.isEmpty() ? frame : Frames.copyFail(REASON));
            replies.copyEnded();
        };
        if (runs.isEmpty() || frame[0] == 'f') {
            decision.send(Optional.empty());
            return;
        }
        runs.get(0).addData(CopyData.text(data));
        checkpoint.admit(runs, copyIsSimple, failing -> {
            decision.send(failing);
            awaitCopy(runs.subList(1, runs.size()), copyIsSimple);
        });
    }

    /** Runs a statement under a new name, which leaves the client's unnamed statement and portal as they are. */
    private void inject(String sql) {
        String name = "ackcheck_" + SERIAL.incrementAndGet();
        defer(Frames.parse(name, sql), new Expected.Parsed(() -> {}, true));
        defer(Frames.bind(name), new Expected.Bound(true));
        send(Frames.execute(name));
    }

    private Run run(Sql sql, List<String> parameters) {
        return new Run(
                sql,
                new Statement(
                        link.instance(),
                        sql.text(),
                        parameters,
                        sql.writes(),
                        sql.reads(),
                        sql.opaque(),
                        sql.probe(),
                        SERIAL.incrementAndGet()));
    }

    private void defer(byte[] frame, Expected reply) {
        unsent.add(() -> {
            link.toBroker().send(frame);
            replies.expect(reply);
        });
    }

    private void send(byte[] frame) {
        unsent.forEach(Runnable::run);
        unsent.clear();
        link.toBroker().send(frame);
    }
}
