package dev.ackcheck.selfcheck;

import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;

/** The selfcheck's handlers for Redis. A mark after the charge stops a repeat, but not one after a crash between the two. */
public final class Marks {
    private final Charges charges = new Charges();
    private final RedisCommands<String, String> redis =
            RedisClient.create(System.getenv("STORE_URL")).connect().sync();

    public void broken(String order) throws IOException, InterruptedException {
        if (redis.exists(order) == 0) {
            charges.broken(order);
            redis.set(order, "");
        }
    }

    public void fixed(String order) throws IOException, InterruptedException {
        if (redis.exists(order) == 0) {
            charges.fixed(order);
            redis.set(order, "");
        }
    }
}
