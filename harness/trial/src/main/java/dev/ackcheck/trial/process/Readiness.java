package dev.ackcheck.trial.process;

import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;

/** Watches the newest instance until it can be sent a message. */
public final class Readiness {
    private static final Duration BUSY_LIMIT = Duration.ofSeconds(60);
    private static final Duration IDLE_WINDOW = Duration.ofSeconds(8);
    private static final Duration IDLE_CPU = IDLE_WINDOW.dividedBy(20);

    private final Target target;
    private final Supplier<Instance> newest;
    private final boolean alone;
    private final Instant began = Instant.now();
    private Instant windowBegan = began;
    private Duration cpuAtWindow = Duration.ZERO;

    Readiness(Target target, Supplier<Instance> newest, boolean alone) {
        this.target = target;
        this.newest = newest;
        this.alone = alone;
    }

    public int instance() {
        return newest.get().number();
    }

    /** A lone instance must be reading the lane that messages go to; a rival, any. */
    public boolean reached(History history) {
        return subscribed(history, target, instance(), alone) && signalled(newest.get());
    }

    static boolean subscribed(History history, Target target, int instance, boolean toFirstLane) {
        return history.events(Subscribed.class)
                .anyMatch(event -> event.instance() == instance
                        && event.destination().equals(target.consumes().from())
                        && (!toFirstLane || event.lane() == 0));
    }

    private boolean signalled(Instance instance) {
        if (target.ready() instanceof Target.Ready.Http http) {
            return answers("http://127.0.0.1:" + instance.port() + http.path());
        }
        return target.ready() == null || instance.loggedReady().get();
    }

    private static boolean answers(String url) {
        try {
            HttpURLConnection probe =
                    (HttpURLConnection) URI.create(url).toURL().openConnection(Proxy.NO_PROXY);
            probe.setInstanceFollowRedirects(false);
            probe.setConnectTimeout(1000);
            probe.setReadTimeout(1000);
            int status = probe.getResponseCode();
            probe.disconnect();
            return status / 100 == 2;
        } catch (IOException | IllegalArgumentException e) {
            return false;
        }
    }

    /** A slow start burns CPU, and a target that waits for the wrong thing does not; so the second is told quickly. */
    public void giveUpIfHopeless(History history) {
        Instant now = Instant.now();
        Duration waited = Duration.between(began, now);
        Duration limit = target.limits().start();
        boolean hopeless = waited.compareTo(limit == null ? BUSY_LIMIT : limit) > 0;
        if (limit == null && now.isAfter(windowBegan.plus(IDLE_WINDOW))) {
            Duration cpu = newest.get().tree().cpuTime();
            hopeless |= cpu.minus(cpuAtWindow).abs().compareTo(IDLE_CPU) < 0;
            windowBegan = now;
            cpuAtWindow = cpu;
        }
        if (hopeless) {
            throw new StartFailure(target, history, instance()).notReady(waited);
        }
    }
}
