package dev.ackcheck.stores.redis;

import dev.ackcheck.oracles.history.Storage.StoreUsed;
import dev.ackcheck.runtime.resp.Command;
import dev.ackcheck.runtime.resp.Interpreter;
import dev.ackcheck.runtime.resp.KnownCommands;
import dev.ackcheck.runtime.resp.Scans;
import dev.ackcheck.runtime.spi.Wire;

/** Notes when the target first puts something in the store. All connections share it, on the tap's thread. */
final class FirstWrite implements Interpreter {
    private final Wire wire;
    private final KnownCommands known;
    private boolean used;

    FirstWrite(Wire wire, KnownCommands known) {
        this.wire = wire;
        this.known = known;
    }

    @Override
    public boolean isBrokers(Command command) {
        return false;
    }

    @Override
    public boolean notesConnections() {
        return false;
    }

    @Override
    public void passed(Command command) {
        if (!used && known.mayWrite(command) && !Scans.takes(command)) {
            used = true;
            wire.saw(new StoreUsed(Redis.NAME));
        }
    }
}
