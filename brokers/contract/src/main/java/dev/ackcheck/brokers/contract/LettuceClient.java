package dev.ackcheck.brokers.contract;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.Consumer;
import io.lettuce.core.RedisClient;
import io.lettuce.core.StreamMessage;
import io.lettuce.core.XAutoClaimArgs;
import io.lettuce.core.XReadArgs;
import io.lettuce.core.XReadArgs.StreamOffset;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.protocol.ProtocolVersion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Reads a group through the tap, and claims what has been idle for a minute. */
final class LettuceClient implements Client {
    static final Consumer<String> SELF = Consumer.from("billing", "worker");

    final RedisCommands<String, String> redis;
    final List<StreamMessage<String, String>> received = new ArrayList<>();
    private final RedisClient client;
    private final StatefulRedisConnection<String, String> acks;
    private final boolean transactional;
    private final boolean noAck;
    private final StatefulRedisConnection<String, String> reads;
    private CompletableFuture<List<StreamMessage<String, String>>> reading =
            CompletableFuture.completedFuture(List.of());

    LettuceClient(int port, ProtocolVersion protocol, boolean transactional, boolean noAck) {
        this.transactional = transactional;
        this.noAck = noAck;
        client = RedisClient.create("redis://127.0.0.1:" + port);
        client.setOptions(ClientOptions.builder()
                .protocolVersion(protocol)
                .autoReconnect(false)
                .build());
        reads = client.connect();
        redis = reads.sync();
        acks = client.connect();
    }

    /** Never waits, since the tap may be holding the reply. */
    @Override
    @SuppressWarnings("unchecked")
    public List<String> poll() {
        if (reading.isDone()) {
            received.addAll(reading.join());
            var claimed = reads.async()
                    .xautoclaim("orders", XAutoClaimArgs.Builder.xautoclaim(SELF, Duration.ofMinutes(1), "0"));
            var fresh = reads.async()
                    .xreadgroup(SELF, XReadArgs.Builder.block(20).noack(noAck), StreamOffset.lastConsumed("orders"));
            reading = claimed.thenCombine(
                            fresh, (old, young) -> Stream.concat(old.getMessages().stream(), young.stream())
                                    .toList())
                    .toCompletableFuture();
        }
        return received.stream().map(message -> message.getBody().get("body")).toList();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The tap may hold the answers for ever.
    public void ackAll() {
        if (transactional) {
            acks.async().multi();
            received.forEach(message -> acks.async().xack("orders", "billing", message.getId()));
            acks.async().exec();
        } else {
            acks.async()
                    .xack(
                            "orders",
                            "billing",
                            received.stream().map(StreamMessage::getId).toArray(String[]::new));
        }
    }

    @Override
    public void publish(String destination, String body) {
        redis.xadd(destination, Map.of("body", body));
    }

    @Override
    public void crash() {
        client.shutdown(Duration.ZERO, Duration.ofSeconds(2));
    }
}
