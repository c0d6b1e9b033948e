package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.tap.Tap;
import io.lettuce.core.protocol.CommandType;
import java.util.List;
import java.util.Optional;

/** One trial's keys, its tap and its driver. What reads the tap's state runs on the tap's thread. */
record RedisSession(Entries entries, RedisDriver driver, Tap tap, Inventory inventory, DeadInstances dead)
        implements Session {
    @Override
    public int port() {
        return tap.port();
    }

    @Override
    public String url() {
        return "redis://127.0.0.1:" + port();
    }

    @Override
    public boolean copiesCanRace(boolean keyed) {
        return true;
    }

    @Override
    public void send(List<Outgoing> messages) {
        entries.send(messages);
    }

    @Override
    public long backlog() {
        return tap.call(inventory::backlog);
    }

    @Override
    public List<Remnant> remains() {
        return tap.call(inventory::remains);
    }

    @Override
    public List<Arrival> arrivals(String output) {
        return entries.in(Bytes.of(output));
    }

    @Override
    public void beforeStop() {
        driver.call(CommandType.SAVE);
        tap.shut();
    }

    @Override
    public void afterRestart() {
        driver.close();
        driver.connect();
        tap.listen();
    }

    @Override
    public void disconnect(int instance) {
        tap.disconnect(instance);
        dead.add(instance);
    }

    @Override
    public Optional<String> fastForward() {
        return tap.call(dead::fastForward);
    }

    @Override
    public boolean timerRunning() {
        return tap.call(dead::timerRunning);
    }

    @Override
    public void close() {
        tap.close();
        driver.close();
    }
}
