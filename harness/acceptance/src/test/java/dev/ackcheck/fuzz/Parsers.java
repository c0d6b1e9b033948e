package dev.ackcheck.fuzz;

import dev.ackcheck.brokers.bullmq.ScriptParser;
import dev.ackcheck.brokers.nats.NatsParser;
import dev.ackcheck.brokers.rabbitmq.AmqpParser;
import dev.ackcheck.brokers.redis.StreamParser;
import dev.ackcheck.brokers.sqs.SqsParser;
import dev.ackcheck.init.SourcesParser;
import dev.ackcheck.runtime.resp.RespParser;
import dev.ackcheck.stores.postgres.PostgresParser;
import dev.ackcheck.trial.sinks.CallParser;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** Every parser, and Jazzer's way in to the one that a system property names. */
public final class Parsers {
    static final Map<String, Parser> ALL = new TreeMap<>(Map.of(
            "amqp",
            new AmqpParser(),
            "bullmq",
            new ScriptParser(),
            "calls",
            new CallParser(),
            "files",
            new FileParser(),
            "nats",
            new NatsParser(),
            "postgres",
            new PostgresParser(),
            "resp",
            new RespParser(),
            "sqs",
            new SqsParser(),
            "sources",
            new SourcesParser(),
            "streams",
            new StreamParser()));

    private Parsers() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        ALL.get(System.getProperty("ackcheck.parser")).check(input);
    }
}
