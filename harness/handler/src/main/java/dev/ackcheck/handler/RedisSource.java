package dev.ackcheck.handler;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.Consumer;
import io.lettuce.core.RedisBusyException;
import io.lettuce.core.RedisClient;
import io.lettuce.core.StreamMessage;
import io.lettuce.core.XAutoClaimArgs;
import io.lettuce.core.XClaimArgs;
import io.lettuce.core.XGroupCreateArgs;
import io.lettuce.core.XReadArgs;
import io.lettuce.core.XReadArgs.StreamOffset;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.codec.RedisCodec;
import io.lettuce.core.codec.StringCodec;
import io.lettuce.core.models.stream.ClaimedMessages;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Redis never redelivers, so this reads its own pending entries, then claims idle ones, and only then reads new ones. */
final class RedisSource implements Source {
    private static final Duration ABANDONED = Duration.ofMinutes(1);

    private final Feed feed;
    private final Consumer<String> self;
    private final RedisClient client;
    private final RedisCommands<String, byte[]> redis;
    private String claimFrom = "0-0";

    RedisSource(Feed feed) {
        this.feed = feed;
        self = Consumer.from(feed.group(), "ackcheck-" + ProcessHandle.current().pid());
        client = RedisClient.create(feed.url());
        client.setOptions(ClientOptions.builder().autoReconnect(false).build());
        try {
            redis = client.connect(RedisCodec.of(StringCodec.UTF8, ByteArrayCodec.INSTANCE))
                    .sync();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
        try {
            redis.xgroupCreate(StreamOffset.from(feed.queue(), "0"), feed.group(), XGroupCreateArgs.Builder.mkstream());
        } catch (RedisBusyException exists) {
            // The target file, or another instance, has made the group.
        }
    }

    @Override
    public Optional<Delivery> next() {
        return read(XReadArgs.Builder.count(1), StreamOffset.from(feed.queue(), "0"))
                .or(this::claim)
                .or(() -> read(XReadArgs.Builder.count(1).block(200), StreamOffset.lastConsumed(feed.queue())))
                .map(this::delivery);
    }

    @SuppressWarnings("unchecked")
    private Optional<StreamMessage<String, byte[]>> read(XReadArgs how, StreamOffset<String> from) {
        List<StreamMessage<String, byte[]>> entries = redis.xreadgroup(self, how, from);
        return entries.stream().findFirst();
    }

    private Optional<StreamMessage<String, byte[]>> claim() {
        ClaimedMessages<String, byte[]> claimed = redis.xautoclaim(
                feed.queue(),
                XAutoClaimArgs.Builder.xautoclaim(self, ABANDONED, claimFrom).count(1));
        claimFrom = claimed.getId();
        return claimed.getMessages().stream().findFirst();
    }

    private Delivery delivery(StreamMessage<String, byte[]> entry) {
        Map<String, byte[]> fields = entry.getBody() == null ? Map.of() : entry.getBody();
        Map<String, String> headers = new HashMap<>();
        fields.forEach((name, value) -> headers.put(name, new String(value, UTF_8)));
        headers.remove(feed.bodyField());
        headers.putIfAbsent("message-id", entry.getId());
        return new Delivery(
                fields.get(feed.bodyField()),
                headers,
                () -> redis.xack(feed.queue(), feed.group(), entry.getId()),
                () -> {},
                () -> redis.xclaim(
                        feed.queue(), self, XClaimArgs.Builder.justid().minIdleTime(0), entry.getId()));
    }

    @Override
    public void close() {
        client.shutdown(Duration.ZERO, Duration.ofSeconds(2));
    }
}
