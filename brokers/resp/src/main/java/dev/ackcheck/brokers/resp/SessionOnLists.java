package dev.ackcheck.brokers.resp;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Outgoing;
import java.util.List;

/** The part of a session that is the same for every job library on Redis lists. */
public interface SessionOnLists extends SessionOnRedis {
    JobLists lists();

    @Override
    default void send(List<Outgoing> messages) {
        lists().send(messages);
    }

    @Override
    default int offer(List<Outgoing> messages) {
        return lists().offer(messages);
    }

    @Override
    default List<Arrival> arrivals(String output) {
        return lists().arrivals(output);
    }

    @Override
    default void close() {
        try {
            tap().close();
        } finally {
            redis().close();
        }
    }
}
