package dev.ackcheck.brokers.resp;

import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.resp.Interpreter;
import dev.ackcheck.runtime.resp.RedisConversation;
import dev.ackcheck.runtime.spi.Wire;
import java.util.function.Function;

/** The part of a session that is the same for every broker that is built on Redis. */
public interface SessionOnRedis extends Session {
    Connection redis();

    Tap tap();

    static Tap openTap(
            Connection redis, int serverPort, Topology topology, Wire wire, Function<Link, Interpreter> interpreter) {
        return new Tap(
                FreePorts.next(),
                topology.listen(),
                serverPort,
                wire,
                link -> new RedisConversation(link, wire, interpreter.apply(link), redis.known()));
    }

    @Override
    default int port() {
        return tap().port();
    }

    @Override
    default String url() {
        return tap().scheme("redis", "rediss") + "127.0.0.1:" + port();
    }

    @Override
    default boolean copiesCanRace(boolean keyed) {
        return true;
    }

    @Override
    default void beforeStop() {
        redis().keepDataOverStop();
        tap().shut();
    }

    @Override
    default void afterRestart() {
        redis().reconnect();
        tap().listen();
    }

    @Override
    default void cut(Runnable first) {
        tap().cut(first);
    }
}
