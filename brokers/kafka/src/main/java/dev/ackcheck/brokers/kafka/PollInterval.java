package dev.ackcheck.brokers.kafka;

import java.util.regex.Pattern;

/** A client's limit on the time between two polls. The wire has only the rebalance timeout, which most clients set to it. */
final class PollInterval {
    private static final Pattern HAS_NONE = Pattern.compile("^(sarama|kgo) ");
    // By their default client ids. The Java client names itself only from 2.4.
    private static final Pattern NAMELESS = Pattern.compile("^(kafka-python|consumer-)");
    private static final long AIOKAFKA_DEFAULT = 300_000;

    private PollInterval() {}

    /**
     * Returns 0 for a client that has none, such as KafkaJS.
     *
     * @param named whether the client is its software's name, and not only its id
     */
    static long of(String client, boolean named, long sessionMillis, long rebalanceMillis) {
        if (client.startsWith("aiokafka")) {
            // Its rebalance timeout is a setting of its own, which defaults to the session's.
            return rebalanceMillis == sessionMillis ? AIOKAFKA_DEFAULT : rebalanceMillis;
        }
        return (named
                        ? !HAS_NONE.matcher(client).find()
                        : NAMELESS.matcher(client).find())
                ? rebalanceMillis
                : 0;
    }
}
