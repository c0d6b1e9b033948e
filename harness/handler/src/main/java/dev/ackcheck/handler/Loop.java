package dev.ackcheck.handler;

import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** At least once: a message is acked when the handler has finished it, and is delivered again until then. */
public final class Loop {
    // Half of the shortest lease that a broker can be given.
    private static final Duration RENEWAL = Duration.ofMillis(500);
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

    private final Feed feed;
    private final BiFunction<byte @Nullable [], Map<String, String>, Future<?>> handler;
    private final Map<Integer, Long> pauseByBody = new HashMap<>();

    private Loop(Feed feed, BiFunction<byte @Nullable [], Map<String, String>, Future<?>> handler) {
        this.feed = feed;
        this.handler = handler;
    }

    /** Ends only by throwing, if the first connection fails. */
    public static void run(List<String> feed, BiFunction<byte @Nullable [], Map<String, String>, Future<?>> handler)
            throws Exception {
        new Loop(Feed.of(feed), handler).consume();
    }

    /** It connects again instead of exiting, since a restart could mend what the user's code would not. */
    private void consume() throws Exception {
        Optional<Source> source = Optional.of(connect());
        while (true) {
            try {
                if (source.isEmpty()) {
                    source = Optional.of(connect());
                }
                Optional<Source.Delivery> delivery = source.get().next();
                if (delivery.isPresent()) {
                    deliver(delivery.get());
                }
            } catch (Exception e) {
                System.err.println("Ackcheck's loop has no connection to the broker: " + e);
                source.ifPresent(Loop::discard);
                source = Optional.empty();
                Thread.sleep(FIRST_PAUSE.toMillis());
            }
        }
    }

    private Source connect() throws Exception {
        return switch (feed.broker()) {
            case "kafka" -> new KafkaSource(feed);
            case "rabbitmq" -> new RabbitSource(feed);
            case "sqs" -> new SqsSource(feed);
            case "nats" -> new NatsSource(feed);
            case "redis-streams" -> new RedisSource(feed);
            default -> throw new IllegalArgumentException("There is no loop for " + feed.broker());
        };
    }

    private static void discard(Source source) {
        try {
            source.close();
        } catch (Exception e) {
            System.err.println("Ackcheck's loop could not close its connection: " + e);
        }
    }

    private void deliver(Source.Delivery delivery) throws Exception {
        int body = Arrays.hashCode(delivery.body());
        if (succeeds(delivery)) {
            pauseByBody.remove(body);
            delivery.ack().run();
            return;
        }
        // The pause grows, or the loop would use up a delivery limit while the handler waits for a lock to expire.
        long pause = pauseByBody.merge(
                body, FIRST_PAUSE.toMillis(), (last, first) -> Math.min(2 * last, LONGEST_PAUSE.toMillis()));
        for (long left = pause; left > 0; left -= RENEWAL.toMillis()) {
            delivery.renew().run();
            Thread.sleep(Math.min(left, RENEWAL.toMillis()));
        }
        delivery.release().run();
    }

    /** The lease is renewed meanwhile, so that slow work is never repeated through the loop's fault. */
    private boolean succeeds(Source.Delivery delivery) throws Exception {
        Future<?> work = handler.apply(delivery.body(), delivery.headers());
        while (true) {
            try {
                work.get(RENEWAL.toMillis(), TimeUnit.MILLISECONDS);
                return true;
            } catch (TimeoutException stillWorking) {
                delivery.renew().run();
            } catch (ExecutionException failed) {
                Throwable why = failed;
                while ((why instanceof ExecutionException || why instanceof InvocationTargetException)
                        && why.getCause() != null) {
                    why = why.getCause();
                }
                System.err.print("The handler threw ");
                why.printStackTrace();
                return false;
            }
        }
    }
}
