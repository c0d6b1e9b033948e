package dev.ackcheck.brokers.redis;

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

class RefusalTest extends BrokerFixture {
    RefusalTest() {
        super("redis-streams", Venue.LOCAL);
    }

    @Override
    protected Client connect(int port) {
        throw new UnsupportedOperationException("Nothing consumes here.");
    }

    @AfterEach
    void takeWritesAgain() {
        set("maxmemory", "0");
        set("min-replicas-to-write", "0");
    }

    @Test
    void aLackOfMemoryIsAFullQueue() {
        assertThat(offer()).isEqualTo(1);

        set("maxmemory", "1");

        assertThat(offer()).isZero();
        assertThat(redis().isFull(push("jobs"))).isTrue();
    }

    @Test
    void aServerThatTakesNoWritesIsNotFull() {
        set("min-replicas-to-write", "1");

        assertThatThrownBy(this::offer).isInstanceOf(Obstacle.class).hasMessageContaining("NOREPLICAS");
    }

    @Test
    void aKeyOfAnotherTypeIsNotFull() {
        assertThat(push(SOURCE)).startsWith("WRONGTYPE").matches(error -> !redis().isFull(error));
    }

    private int offer() {
        return session().offer(List.of(new Outgoing(new Stamp("a", 1), UTF_8.encode("a"), "a", "a", Map.of(), 0)));
    }

    private String push(String key) {
        return redis().attempt(CommandType.LPUSH, key, "job").text();
    }

    private void set(String setting, String value) {
        redis().call(CommandType.CONFIG, "SET", setting, value);
    }

    private Connection redis() {
        return ((SessionOnRedis) session()).redis();
    }
}
