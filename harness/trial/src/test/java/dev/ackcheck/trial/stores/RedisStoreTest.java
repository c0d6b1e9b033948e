package dev.ackcheck.trial.stores;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Storage.Kept;
import dev.ackcheck.oracles.history.Storage.Scanned;
import dev.ackcheck.oracles.history.Storage.StoreUsed;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.stores.spi.StoreServer;
import dev.ackcheck.stores.spi.StoreType;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.Range;
import io.lettuce.core.RedisClient;
import io.lettuce.core.ScanArgs;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.protocol.ProtocolVersion;
import io.lettuce.core.pubsub.RedisPubSubAdapter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(60)
class RedisStoreTest {
    private static final String KEYS = "redis: {}\neffects: {sent: {publishes: invoices}}";
    private static final String SCRIPT = "return redis.call('set', KEYS[1], 1)";

    @TempDir
    Path folder;

    private static String open(TrialStores stores) {
        StoreServer server = StoreType.named("redis").start(ServerSettings.DEFAULTS, TrialFixture.PROVIDER);
        return requireNonNull(stores.open(TrialFixture.lending("redis", server)).get("redis.url"));
    }

    private static RedisClient client(TrialFixture trial, String url, ProtocolVersion protocol) {
        RedisClient client = trial.closing(RedisClient.create(url));
        client.setOptions(ClientOptions.builder()
                .protocolVersion(protocol)
                .autoReconnect(false)
                .build());
        return client;
    }

    @ParameterizedTest
    @EnumSource(ProtocolVersion.class)
    void notesStepsScansAndWhatIsKept(ProtocolVersion protocol) throws Exception {
        try (TrialFixture trial = new TrialFixture(folder, KEYS)) {
            TrialStores stores = trial.stores();
            RedisClient client = client(trial, open(stores), protocol);
            RedisCommands<String, String> redis = client.connect().sync();
            CompletableFuture<String> heard = new CompletableFuture<>();
            var listener = client.connectPubSub();
            listener.addListener(new RedisPubSubAdapter<String, String>() {
                @Override
                public void message(String channel, String message) {
                    heard.complete(message);
                }
            });
            listener.sync().subscribe("news");
            String id = trial.subject;

            redis.publish("news", "hello");
            redis.rpop("jobs");
            redis.scan(ScanArgs.Builder.matches("todo:*"));
            redis.hgetall("order:" + id);
            assertThat(trial.events(StoreUsed.class)).isEmpty();
            redis.set("seen:" + trial.messages.values(id).get("key"), "1");
            assertThatThrownBy(() -> redis.evalsha(redis.digest(SCRIPT), ScriptOutputType.STATUS, "lock:" + id))
                    .hasMessageContaining("NOSCRIPT");
            redis.eval(SCRIPT, ScriptOutputType.STATUS, "lock:" + id);
            redis.evalsha(redis.digest(SCRIPT), ScriptOutputType.STATUS, "lock:" + id);
            redis.select(3);
            redis.multi();
            redis.lpush("jobs", id);
            redis.exec();
            stores.finish();

            assertThat(heard.get()).isEqualTo("hello");
            assertThat(trial.steps()).containsExactly("redis-set", "redis-eval", "redis-eval", "redis-exec");
            assertThat(trial.events(Scanned.class)).extracting(Scanned::place).containsExactly("jobs", "todo:*");
            assertThat(trial.events(StoreUsed.class)).containsExactly(new StoreUsed("redis"));
            assertThat(trial.events(Kept.class))
                    .containsExactly(
                            new Kept(id, "redis", "the Redis key lock:" + id),
                            new Kept(id, "redis", "the Redis key jobs"));
            assertThat(trial.events(Connected.class)).isEmpty();
        }
    }

    @Test
    void holdsAnAnswerAndDropsTheHeldWriteOfAClientThatLeft() throws Exception {
        try (TrialFixture trial = new TrialFixture(folder, KEYS)) {
            TrialStores stores = trial.stores();
            var connection = client(trial, open(stores), ProtocolVersion.RESP3).connect();
            String id = trial.subject;
            Hold answer = trial.sinks.gates().holdStepAnswer(id, "redis-set", 0);
            Hold write = trial.sinks.gates().holdStep(id, "redis-lpush", 0);

            Future<String> set = connection.async().set("seen", id);
            Future<String> behind = connection.async().get("seen");
            trial.awaitHeld("redis-set", true);
            assertThat(set).isNotDone();
            answer.release();
            assertThat(List.of(set.get(), behind.get())).containsExactly("OK", id);

            Future<Long> push = connection.async().lpush("jobs", id);
            trial.awaitHeld("redis-lpush", false);
            assertThat(push).isNotDone();
            connection.close();
            stores.disconnect(1);
            write.release();
            stores.finish();
            assertThat(trial.events(Kept.class)).extracting(Kept::place).containsExactly("the Redis key seen");
        }
    }

    @Test
    void onTheBrokersRedisOnlyWhatIsNoEffectOrAckIsAStep() throws Exception {
        try (TrialFixture trial = new TrialFixture(folder, KEYS)) {
            Broker broker = trial.closing(requireNonNull(BrokerType.installed().get("redis-streams"))
                    .start(ServerSettings.DEFAULTS, TrialFixture.PROVIDER));
            Topology topology = new Topology(
                    "orders", "workers", null, null, List.of(), List.of("invoices"), List.of(), null, folder);
            Session session = trial.closing(broker.open(topology, trial));
            RedisCommands<String, String> redis = client(trial, session.url(), ProtocolVersion.RESP2)
                    .connect()
                    .sync();
            String id = trial.subject;

            redis.setnx("lock:" + id, "1");
            redis.xadd("invoices", "order", id);
            redis.xadd("Audit:" + id + ":log", "order", id);
            redis.eval(SCRIPT, ScriptOutputType.STATUS, "seen:" + id);
            redis.multi();
            redis.set("done:" + id, "1");
            redis.xack("orders", "workers", "1-0");
            redis.exec();
            redis.xrange("orders", Range.create("-", "+"));
            redis.zpopmin("due");

            assertThat(trial.steps()).containsExactly("redis-setnx", "publish-audit-log", "redis-eval");
            assertThat(trial.events(Scanned.class)).containsExactly(new Scanned("redis", "due"));
        }
    }
}
