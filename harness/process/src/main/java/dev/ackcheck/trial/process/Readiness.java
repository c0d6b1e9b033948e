package dev.ackcheck.trial.process;

import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Joined;
import dev.ackcheck.oracles.history.Event.Queried;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Trigger;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Watches a process's newest instance until it can be sent a message, or triggered. */
public final class Readiness {
    /** What the broker must have given a consumer. */
    public enum Seat {
        /** The lane that messages go to. */
        FIRST_LANE,
        ANY_LANE,
        /** A place in its group, with or without a lane. */
        STANDBY
    }

    private static final Duration BUSY_LIMIT = Duration.ofSeconds(60);

    private final Target target;
    private final Network network;
    private final Supplier<Instance> newest;
    private final Seat seat;
    private final Instant began = Instant.now();
    private final Idleness idleness = new Idleness();

    Readiness(Target target, Network network, Supplier<Instance> newest, Seat seat) {
        this.target = target;
        this.network = network;
        this.newest = newest;
        this.seat = seat;
    }

    public int instance() {
        return newest.get().number();
    }

    /** An impatient caller is told, with an obstacle, when more waiting would be of no use. */
    public boolean reached(History history, boolean impatient) {
        Program program = newest.get().program();
        boolean reached = (!program.is(Program.Role.CONSUMER) || subscribed(history, target.queue(), instance(), seat))
                && (!mustQuery(program)
                        || history.events(Queried.class).anyMatch(query -> query.instance() == instance()))
                && network.enter(() -> listening(newest.get()) && signalled(newest.get()));
        if (!reached && impatient) {
            giveUpIfHopeless(history);
        }
        return reached;
    }

    /** A relay shows that it is at work by looking into the database. */
    private boolean mustQuery(Program program) {
        return target.stores().database() != null && program.is(Program.Role.RELAY);
    }

    static boolean subscribed(History history, String queue, int instance, Seat seat) {
        List<Subscribed> lanes = history.events(Subscribed.class)
                .filter(event ->
                        event.instance() == instance && event.destination().equals(queue))
                .toList();
        if (!lanes.isEmpty()) {
            return seat != Seat.FIRST_LANE || lanes.stream().anyMatch(event -> event.lane() == 0);
        }
        // One that first claims what a dead instance left may meet a fault there, and so never come to subscribe.
        return history.events(Delivered.class)
                        .anyMatch(event -> event.instance() == instance
                                && event.destination().equals(queue))
                || history.events(DeliveryWithheld.class).anyMatch(event -> event.instance() == instance)
                || (seat == Seat.STANDBY
                        && history.events(Joined.class).anyMatch(event -> event.instance() == instance));
    }

    private boolean listening(Instance instance) {
        if (!(target.trigger() instanceof Trigger.Http trigger)
                || !instance.program().is(Program.Role.PRODUCER)) {
            return true;
        }
        try (Socket probe = new Socket(Proxy.NO_PROXY)) {
            probe.connect(
                    new InetSocketAddress(
                            trigger.host(), Objects.requireNonNullElse(trigger.fixedPort(), instance.port())),
                    1000);
            return true;
        } catch (IOException notYet) {
            return false;
        }
    }

    private boolean signalled(Instance instance) {
        if (instance.program().ready() instanceof Target.Ready.Http http) {
            return answers("http://127.0.0.1:"
                    + Objects.requireNonNullElse(
                            instance.program().is(Program.Role.PRODUCER) ? target.ownPort() : null, instance.port())
                    + http.path());
        }
        return instance.program().ready() == null || instance.loggedReady().get();
    }

    private static boolean answers(String url) {
        try {
            HttpURLConnection probe =
                    (HttpURLConnection) URI.create(url).toURL().openConnection(Proxy.NO_PROXY);
            probe.setInstanceFollowRedirects(false);
            // A kept connection could be reused for the same address in another trial's network.
            probe.setRequestProperty("Connection", "close");
            probe.setConnectTimeout(1000);
            probe.setReadTimeout(1000);
            int status = probe.getResponseCode();
            probe.disconnect();
            return status / 100 == 2;
        } catch (IOException | IllegalArgumentException e) {
            return false;
        }
    }

    /** A target may sleep at its start, as for a sidecar, so only a quick run takes an idle one for dead. */
    private void giveUpIfHopeless(History history) {
        Duration waited = Duration.between(began, Instant.now());
        Duration asked = target.limits().start();
        Duration limit = asked != null
                ? asked
                : Collections.max(
                        List.of(BUSY_LIMIT, Duration.ofMillis(history.terms().horizonMillis())));
        if (waited.compareTo(limit) > 0
                || (asked == null
                        && history.terms().pace() == Pace.QUICK
                        && idleness.of(newest.get().tree()))) {
            throw new StartFailure(target, history, newest.get()).notReady(waited);
        }
    }
}
