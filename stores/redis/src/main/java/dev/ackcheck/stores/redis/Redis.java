package dev.ackcheck.stores.redis;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.resp.RedisRecipe;
import dev.ackcheck.runtime.resp.RedisServer;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.OwnKeys;
import dev.ackcheck.stores.spi.Store;
import dev.ackcheck.stores.spi.StoreServer;
import dev.ackcheck.stores.spi.StoreType;
import java.util.Map;

/** A server for each trial, since a target may use any of its databases and flush them all. */
public final class Redis implements StoreType {
    static final String NAME = "redis";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Recipe recipe(ServerSettings settings) {
        return new RedisRecipe(settings, 0);
    }

    @Override
    public StoreServer start(ServerSettings settings, Provider provider) {
        return new Launcher(settings, provider);
    }

    /** Trials share nothing, and each store ends its own server. */
    private record Launcher(ServerSettings settings, Provider provider) implements StoreServer.OfKeys {
        @Override
        public Store open(Store.Plan plan, Wire wire) {
            try {
                return RedisStore.on(
                        new RedisServer(new RedisRecipe(settings, FreePorts.next()), provider), plan.listen(), wire);
            } catch (Obstacle e) {
                throw OwnKeys.in(e, NAME);
            }
        }

        @Override
        public boolean alive() {
            return true;
        }

        @Override
        public void close() {}
    }

    @Override
    public Signs signs() {
        return RedisRecipe.signs("");
    }

    @Override
    public String drivers() {
        return "data-redis|redis-client|redis-lettuce";
    }

    @Override
    public Map<String, String> frameworkVariables() {
        return RedisRecipe.frameworkVariables("${redis.url}");
    }
}
