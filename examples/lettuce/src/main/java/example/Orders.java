package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.Consumer;
import io.lettuce.core.RedisBusyException;
import io.lettuce.core.RedisClient;
import io.lettuce.core.StreamMessage;
import io.lettuce.core.XAutoClaimArgs;
import io.lettuce.core.XGroupCreateArgs;
import io.lettuce.core.XReadArgs;
import io.lettuce.core.XReadArgs.StreamOffset;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** One member of the consumer group, which takes one order at a time. */
final class Orders {
    interface Charge {
        void of(Order order) throws IOException;
    }

    private static final String STREAM = "orders";
    private static final String GROUP = "billing";
    private static final int ATTEMPTS = 3;

    private final RedisCommands<String, String> redis =
            RedisClient.create(Env.require("REDIS_URL")).connect().sync();
    private final Consumer<String> self = Consumer.from(GROUP, UUID.randomUUID().toString());

    Orders() {
        try {
            redis.xgroupCreate(StreamOffset.from(STREAM, "0"), GROUP, XGroupCreateArgs.Builder.mkstream());
        } catch (RedisBusyException groupExists) {
            // An earlier start created it.
        }
    }

    @SuppressWarnings("unchecked") // Lettuce takes the offsets as generic varargs.
    List<StreamMessage<String, String>> readNew() {
        return redis.xreadgroup(
                self, XReadArgs.Builder.block(Duration.ofSeconds(1)).count(1), StreamOffset.lastConsumed(STREAM));
    }

    /** An order that has been pending for a minute, or else a new one. */
    List<StreamMessage<String, String>> claimOrReadNew() {
        var abandoned = redis.xautoclaim(
                        STREAM,
                        XAutoClaimArgs.Builder.xautoclaim(self, Duration.ofMinutes(1), "0")
                                .count(1))
                .getMessages();
        return abandoned.isEmpty() ? readNew() : abandoned;
    }

    /** Bounded retries and then a dead letter, so that one bad order cannot block the stream. */
    void process(StreamMessage<String, String> entry, Charge charge) {
        for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
            try {
                charge.of(orderIn(entry));
                ack(entry);
                return;
            } catch (IOException e) {
                System.err.println("attempt " + attempt + " failed: " + e);
            }
        }
        redis.multi();
        redis.xadd("orders.dlq", entry.getBody());
        ack(entry);
        redis.exec();
    }

    void ack(StreamMessage<String, String> entry) {
        redis.xack(STREAM, GROUP, entry.getId());
    }

    static Order orderIn(StreamMessage<String, String> entry) throws IOException {
        return Order.parse(entry.getBody().getOrDefault("order", "").getBytes(UTF_8));
    }
}
