package dev.ackcheck.brokers.push;

import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.runtime.spi.Signs;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The {@code cloud-tasks} broker type: a queue of Google Cloud Tasks with an HTTP target. */
public final class CloudTasks extends PushType {
    @Override
    public String name() {
        return "cloud-tasks";
    }

    @Override
    public Signs signs() {
        return Signs.ofLibrary("x-cloudtasks");
    }

    @Override
    Map<String, String> defaults() {
        return Map.of(
                "ack-deadline",
                "10m",
                "min-backoff",
                "100ms",
                "max-backoff",
                "1h",
                "max-attempts",
                "100",
                "concurrency",
                "10");
    }

    @Override
    Request request(Attempt attempt, Policy policy) {
        Map<String, String> headers = headersOf(attempt.message());
        headers.putAll(Map.of(
                "User-Agent", "Google-Cloud-Tasks",
                "X-CloudTasks-QueueName", "ackcheck",
                "X-CloudTasks-TaskName", attempt.id(),
                "X-CloudTasks-TaskRetryCount", Integer.toString(attempt.number() - 1),
                "X-CloudTasks-TaskExecutionCount", Integer.toString(attempt.answered()),
                "X-CloudTasks-TaskETA",
                        String.format(Locale.ROOT, "%.3f", attempt.published().toEpochMilli() / 1000.0)));
        if (attempt.lastStatus() > 0) {
            headers.put("X-CloudTasks-TaskPreviousResponse", Integer.toString(attempt.lastStatus()));
        }
        return new Request(headers, attempt.message().bytes());
    }

    @Override
    Optional<String> deadLetters(Policy policy) {
        return Optional.empty();
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(new DeliveryRules(
                "0",
                "The handler has the task's dispatch deadline, 10 min by default, to answer with a 2xx. The request is then cancelled, and the task retried.",
                "A task is deleted after the queue's maxAttempts, 100 by default, with a backoff from 100 ms to an hour. There is no dead letter.",
                "Any other status, or a deadline that passes, counts as an attempt.",
                "Google Cloud Tasks API: Task, HttpRequest, RetryConfig"));
    }

    @Override
    public Optional<String> lacks(Oracle oracle) {
        return oracle == Oracle.DEAD_LETTER ? Optional.of("Cloud Tasks has no dead letters.") : super.lacks(oracle);
    }
}
