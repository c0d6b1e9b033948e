package dev.ackcheck.brokers.bullmq;

import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.runtime.resp.Handover;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;

/** A job that a script has locked for a worker. */
record Delivery(int instance, StoredJob job, List<Stamp> stamps) implements Handover {
    @Override
    public void report(Wire wire) {
        stamps.forEach(stamp -> wire.saw(new Delivered(
                instance, stamp.message(), stamp.copy(), job.queue().name(), false)));
    }

    @Override
    public void reportWithheld(Wire wire) {
        stamps.forEach(stamp -> wire.saw(new DeliveryWithheld(instance, stamp.message(), false)));
    }
}
