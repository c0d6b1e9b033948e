package dev.ackcheck.brokers.spi;

import dev.ackcheck.oracles.history.Event.Outage;

/** Takes a broker away from its one session, and gives it back. Meanwhile the session's driver must not be used. */
public final class Interruption {
    private final Broker broker;
    private final Session session;
    private final Outage outage;

    private Interruption(Broker broker, Session session, Outage outage) {
        this.broker = broker;
        this.session = session;
        this.outage = outage;
    }

    public static Interruption begin(Broker broker, Session session, Outage outage) {
        if (outage == Outage.PAUSED) {
            broker.server().pause();
        } else {
            session.beforeStop();
            broker.server().stop();
        }
        return new Interruption(broker, session, outage);
    }

    public void end() {
        if (outage == Outage.PAUSED) {
            broker.server().resume();
        } else {
            broker.server().restart();
            broker.awaitServing();
            session.afterRestart();
        }
    }
}
