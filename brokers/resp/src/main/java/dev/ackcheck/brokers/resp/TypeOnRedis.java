package dev.ackcheck.brokers.resp;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.resp.RedisRecipe;
import dev.ackcheck.runtime.spi.ServerSettings;

/** A broker whose server is Redis. */
public interface TypeOnRedis extends BrokerType {
    @Override
    default RedisRecipe recipe(ServerSettings settings) {
        return new RedisRecipe(settings, FreePorts.next());
    }
}
