package dev.ackcheck.stores.spi;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Wire;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes the requests of one connection through the trial's gates, each once the one before it has been answered. */
public final class Exchanges {
    /** Less than the time that a link outlives its client. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    /**
     * One request, read when its turn has come.
     *
     * @param commits what it would commit, if that may have written
     * @param send passes it on; {@code fail} makes it fail. Either leads to one call of {@link #answered}
     */
    public record Request(List<Statement> statements, Optional<Transaction> commits, Runnable send, Runnable fail) {
        public static Request plain(Runnable send) {
            return new Request(List.of(), Optional.empty(), send, send);
        }
    }

    private final Link link;
    private final SqlWire sql;
    private final Runnable interrupt;
    private final Deque<Supplier<Request>> waiting = new ArrayDeque<>();
    private @Nullable Request held;
    private @Nullable Transaction committing;
    private boolean busy;
    private boolean left;

    /** {@code interrupt} makes the server give up a request that is stuck, and say so. */
    public Exchanges(Link link, Wire wire, SqlWire sql, Runnable interrupt) {
        this.link = link;
        this.sql = sql;
        this.interrupt = interrupt;
        link.onClose(() -> {
            if (committing != null && left) {
                wire.saw(new Spoiled(
                        Cause.TAP_FAILED,
                        "The database did not say whether a commit succeeded before its connection ended. Run again."));
            }
        });
    }

    public void submit(Supplier<Request> request) {
        waiting.add(request);
        advance();
    }

    private void advance() {
        while (!busy && !waiting.isEmpty()) {
            busy = true;
            ask(waiting.remove().get(), 0);
        }
        if (left && held != null) {
            discard(held);
        }
        if (left && committing == null && waiting.isEmpty()) {
            link.close();
        }
    }

    private void ask(Request request, int from) {
        int count = request.statements().size();
        for (int next = from; next <= count; next++) {
            Gate gate = next < count ? sql.statement(request.statements().get(next)) : aboutCommit(request);
            if (gate instanceof Gate.Fail) {
                request.fail().run();
                return;
            }
            if (gate instanceof Gate.Wait wait) {
                int rest = next + 1;
                held = request;
                after(wait.hold(), () -> {
                    if (held != null) {
                        held = null;
                        ask(request, rest);
                    }
                });
                return;
            }
        }
        request.send().run();
    }

    private Gate aboutCommit(Request request) {
        committing = request.commits().orElse(null);
        return request.commits().map(sql::committing).orElse(Gate.PASS);
    }

    private void discard(Request request) {
        held = null;
        waiting.clear();
        sql.discarded(committing == null ? request.statements() : committing.statements());
        if (committing != null) {
            sql.ended(committing, false);
            committing = null;
        }
    }

    /** Whether the request under way has been announced as a commit, so that its end must be told. */
    public boolean committing() {
        return committing != null;
    }

    public void answered(byte[] reply) {
        answered(reply, Optional.empty(), false);
    }

    public void answered(byte[] reply, Optional<Transaction> ended, boolean committed) {
        committing = null;
        Gate gate = ended.map(which -> sql.ended(which, committed)).orElse(Gate.PASS);
        Runnable pass = () -> {
            link.toClient().send(reply);
            busy = false;
            advance();
        };
        if (gate instanceof Gate.Drop) {
            link.close();
        } else if (gate instanceof Gate.Wait wait && !left) {
            after(wait.hold(), pass);
        } else {
            pass.run();
        }
    }

    /** A commit that has gone to the server is seen to its end. What waits behind it is dropped, as by a network. */
    public void clientLeft() {
        left = true;
        waiting.clear();
        link.after(PATIENCE, () -> {
            if (committing != null) {
                interrupt.run();
            }
        });
        advance();
    }

    private void after(Hold hold, Runnable step) {
        hold.onRelease(() -> link.after(Duration.ZERO, step));
    }
}
