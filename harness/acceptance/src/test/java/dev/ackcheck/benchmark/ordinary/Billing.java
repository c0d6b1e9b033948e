package dev.ackcheck.benchmark.ordinary;

import dev.ackcheck.benchmark.BareBroker;
import dev.ackcheck.benchmark.CountingWire;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import io.lettuce.core.RedisClient;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives a test class a fresh broker, the payments stub, and the programs under test. */
public final class Billing implements BeforeAllCallback, AfterAllCallback {
    public static final String BROKER = "ordinary.broker";
    public static final String LEASE = "ordinary.lease";

    Duration lease;
    BareBroker broker;
    Payments payments;
    private String type;
    private Session queues;
    private final List<ProcessTree> programs = new ArrayList<>();

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        lease = context.getConfigurationParameter(LEASE, Duration::parse).orElseThrow();
        payments = new Payments();
        type = context.getConfigurationParameter(BROKER).orElseThrow();
        broker = new BareBroker(type);
        queues = broker.open(
                new CountingWire(), Map.of("x-queue-type", "quorum", "x-consumer-timeout", lease.toMillis()));
    }

    void send(List<String> orders) {
        queues.offer(orders.stream().map(BareBroker::order).toList());
    }

    /** A BullMQ session knows only the queues that its tap has seen. */
    long deadLetters() {
        if (!type.equals("bullmq")) {
            return queues.deadLetters().size();
        }
        try (RedisClient redis = RedisClient.create("redis://127.0.0.1:" + broker.ownPort())) {
            return redis.connect().sync().llen("bull:orders-dlq:wait");
        }
    }

    ProcessTree startWorker() {
        return start("worker.js", Map.of());
    }

    ProcessTree start(String program, Map<String, String> own) {
        Map<String, String> env = new HashMap<>(own);
        env.put("HTTP_URL", payments.url());
        env.put("LEASE_MS", Long.toString(lease.toMillis()));
        ProcessTree started = broker.run(program, List.of(), queues, broker.ownPort(), env, Output.unsaved());
        programs.add(started);
        return started;
    }

    @Override
    public void afterAll(ExtensionContext context) {
        programs.forEach(ProcessTree::close);
        payments.close();
        queues.close();
        broker.close();
    }
}
