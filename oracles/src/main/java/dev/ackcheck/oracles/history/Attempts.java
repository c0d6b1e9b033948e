package dev.ackcheck.oracles.history;

import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Subscribed;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** How hard the target has tried one poison message. */
public record Attempts(int count, int ceiling, int crashes, int crashLimit) {
    // Well past the bounded defaults of brokers and frameworks, also when two poisons share one fetch.
    private static final int LEAST_CEILING = 100;
    private static final int FRUITLESS_DELIVERIES = 3;

    public static Attempts at(String poison, History history) {
        int brokerLimit = history.events(Subscribed.class)
                .mapToInt(Subscribed::deliveryLimit)
                .max()
                .orElse(0);
        int limit = history.terms().attempts();
        int ceiling = Math.max(LEAST_CEILING, Math.max(limit, brokerLimit + 1));
        return new Attempts(count(poison, history), ceiling, crashes(poison, history), limit);
    }

    public boolean hotLoop() {
        return count > ceiling;
    }

    public boolean endless() {
        return hotLoop() || crashLoop();
    }

    /** Whether one destination has delivered it again and again, and no call was begun. */
    public static boolean keepsComingBack(String message, History history) {
        return !history.has(EffectArrived.class, message) && history.mostDeliveries(message) >= FRUITLESS_DELIVERIES;
    }

    public boolean crashLoop() {
        return crashes > crashLimit;
    }

    /** The busiest layer counts, since the product of two bounded layers is still bounded. */
    private static int count(String poison, History history) {
        Map<String, Integer> failuresInDelivery = new HashMap<>();
        int deliveries = 0;
        int mostFailures = 0;
        for (Event event : history.events(Event.AboutMessage.class, poison).toList()) {
            if (event instanceof Delivered) {
                deliveries++;
                failuresInDelivery.clear();
            } else if (event instanceof EffectFailed failed) {
                mostFailures = Math.max(mostFailures, failuresInDelivery.merge(failed.effect(), 1, Integer::sum));
            }
        }
        return Math.max(deliveries, mostFailures);
    }

    /** An exit counts if the process had the poison and settled nothing: a worker that quits by design does not. */
    private static int crashes(String poison, History history) {
        Set<Integer> struck = history.events(Delivered.class, poison)
                .map(Delivered::instance)
                .collect(Collectors.toCollection(HashSet::new));
        history.events(Acked.class).map(Acked::instance).forEach(struck::remove);
        history.events(Rejected.class, poison).map(Rejected::instance).forEach(struck::remove);
        return (int) history.events(Exited.class)
                .filter(exit -> struck.contains(exit.instance()))
                .count();
    }
}
