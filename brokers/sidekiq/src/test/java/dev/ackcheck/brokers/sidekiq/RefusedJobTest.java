package dev.ackcheck.brokers.sidekiq;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.brokers.contract.BrokerFixture;
import dev.ackcheck.brokers.contract.Client;
import dev.ackcheck.brokers.contract.Venue;
import dev.ackcheck.brokers.resp.SessionOnRedis;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Stamp;
import io.lettuce.core.protocol.CommandType;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RefusedJobTest extends BrokerFixture {
    RefusedJobTest() {
        super("sidekiq", Venue.LOCAL);
    }

    @Override
    protected Client connect(int port) {
        throw new UnsupportedOperationException("Nothing consumes here.");
    }

    @AfterEach
    void takeWritesAgain() {
        redis().call(CommandType.CONFIG, "SET", "maxmemory", "0");
    }

    @Test
    void aLackOfMemoryIsAFullQueue() {
        assertThat(offer()).isEqualTo(1);

        redis().call(CommandType.CONFIG, "SET", "maxmemory", "1");

        assertThat(offer()).isZero();
    }

    @Test
    void anotherErrorDoesNotPassForAFullQueue() {
        redis().call(CommandType.SET, new Jobs().keyOf(SOURCE), "no list");

        assertThatThrownBy(this::offer).isInstanceOf(Obstacle.class).hasMessageContaining("WRONGTYPE");
    }

    private int offer() {
        return session().offer(List.of(new Outgoing(new Stamp("a", 1), UTF_8.encode("a"), "a", "a", Map.of(), 0)));
    }

    private Connection redis() {
        return ((SessionOnRedis) session()).redis();
    }
}
