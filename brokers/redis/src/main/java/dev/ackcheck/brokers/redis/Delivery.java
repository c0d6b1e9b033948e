package dev.ackcheck.brokers.redis;

import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.resp.Handover;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;

/** An entry that the server has sent to an instance. */
record Delivery(int instance, Group group, String id, List<Stamp> stamps, boolean autoAck) implements Handover {
    @Override
    public void report(Wire wire) {
        stamps.forEach(stamp ->
                wire.saw(new Delivered(instance, stamp.message(), stamp.copy(), Bytes.text(group.stream()), autoAck)));
        if (autoAck) {
            reportAcked(wire, instance);
        }
    }

    @Override
    public void reportWithheld(Wire wire) {
        stamps.forEach(stamp -> wire.saw(new DeliveryWithheld(instance, stamp.message(), autoAck)));
    }

    void reportAcked(Wire wire, int by) {
        stamps.forEach(stamp ->
                wire.saw(new Acked(by, stamp.message(), Bytes.text(group.stream()), Bytes.text(group.name()))));
    }
}
