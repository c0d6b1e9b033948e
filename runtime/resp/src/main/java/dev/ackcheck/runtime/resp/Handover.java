package dev.ackcheck.runtime.resp;

import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;

/** A delivery in a reply, which the client may or may not get. */
public interface Handover {
    List<Stamp> stamps();

    void report(Wire wire);

    void reportWithheld(Wire wire);
}
