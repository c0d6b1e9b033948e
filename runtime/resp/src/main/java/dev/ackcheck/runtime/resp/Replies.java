package dev.ackcheck.runtime.resp;

import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.HoldPoint;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The replies on their way to the client. Those behind a step's held answer wait here, so that acks are still seen. */
final class Replies {
    private final Link link;
    private final Wire wire;
    private final ByteArrayOutputStream keptFrames = new ByteArrayOutputStream();
    private final List<Handover> keptDeliveries = new ArrayList<>();
    private int answersHeld;
    private boolean deliveryHeld;

    Replies(Link link, Wire wire) {
        this.link = link;
        this.wire = wire;
    }

    /** Keeps the next reply and all behind it. */
    void keepUntil(Hold hold) {
        answersHeld++;
        hold.onRelease(() -> link.after(Duration.ZERO, () -> {
            if (--answersHeld == 0) {
                byte[] frames = keptFrames.toByteArray();
                List<Handover> deliveries = List.copyOf(keptDeliveries);
                keptFrames.reset();
                keptDeliveries.clear();
                pass(frames, deliveries);
            }
        }));
    }

    void pass(byte[] frame, List<Handover> deliveries) {
        Runnable withheld = () -> deliveries.forEach(delivery -> delivery.reportWithheld(wire));
        if (!link.clientConnected()) {
            withheld.run();
        } else if (answersHeld > 0) {
            keptFrames.writeBytes(frame);
            keptDeliveries.addAll(deliveries);
        } else {
            deliveryHeld = true;
            Stream<Stamp> stamps = deliveries.stream().flatMap(delivery -> delivery.stamps().stream());
            link.toClient().passUnless(wire.holds().covering(HoldPoint.DELIVERY, stamps), withheld, () -> {
                deliveryHeld = false;
                deliveries.forEach(delivery -> delivery.report(wire));
                link.toClient().send(frame);
            });
        }
    }

    /** Whether the lane has stopped, so that no later reply will be read. */
    boolean deliveryHeld() {
        return deliveryHeld;
    }

    void clientLeft() {
        keptDeliveries.forEach(delivery -> delivery.reportWithheld(wire));
        keptDeliveries.clear();
    }
}
